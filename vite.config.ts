import { transform as transformCss } from 'lightningcss';
import MagicString from 'magic-string';
import { readdirSync, rmSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import {
  defineConfig,
  normalizePath,
  Visitor,
  type EnvironmentOptions,
  type Plugin,
  type Rolldown,
} from 'vite';

/** Stands for each `${…}` while a template is minified as one text. */
const HOLE = '\0';

/** Turns each line break and its indentation into the one space that it renders as. */
const minifyHtml = (html: string): string =>
  html.replace(
    /(<(pre|textarea)\b[^>]*>)(.*?<\/\2)|\s*\n\s*(>?)/gs,
    (_, openingTag?: string, _name?: string, preformatted?: string, tagEnd?: string) =>
      openingTag ? minifyHtml(openingTag) + preformatted : tagEnd || ' ',
  );

const minifyCss = (css: string, filename: string) =>
  css.includes(HOLE)
    ? css.replace(/\s*\n\s*/g, ' ')
    : transformCss({ filename, code: Buffer.from(css), minify: true }).code.toString();

/**
 * A minifier leaves template literals alone, and Lit's hold much of the code. The ready-made plugins
 * also drop empty attributes, and the spaces beside a custom element or at a template's ends.
 */
const minifyTemplates = (): Plugin => ({
  name: 'minify-templates',
  transform: {
    filter: { id: '**/src/elements/**' },
    handler(code, id) {
      const output = new MagicString(code);
      new Visitor({
        TaggedTemplateExpression({ tag, quasi: { quasis } }) {
          if (tag.type !== 'Identifier' || !['html', 'svg', 'css'].includes(tag.name)) return;
          const text = quasis.map(({ value }) => value.raw).join(HOLE);
          const pieces = (tag.name === 'css' ? minifyCss(text, id) : minifyHtml(text)).split(HOLE);
          quasis.forEach(({ start, value: { raw } }, index) => {
            const from = code.indexOf(raw, start);
            if (raw !== pieces[index]) output.update(from, from + raw.length, pieces[index] ?? '');
          });
        },
      }).visit(this.parse(code));
      return { code: output.toString(), map: output.generateMap({ hires: 'boundary' }) };
    },
  },
});

const sources =
  (...paths: string[]) =>
  (id: string) =>
    paths.some((path) => id === normalizePath(resolve('src', `${path}.ts`)));

/**
 * Chunks of related features. Each takes all that its modules import, unless an
 * earlier one has, and so arrives in one round trip.
 */
const features: Rolldown.CodeSplittingGroup[] = Object.entries({
  form: ['elements/tool-form/form', 'elements/playground/panes/index'],
  call: ['store/calls/perform', 'schema/validation/explain', 'elements/result-view/run'],
  preview: ['elements/playground/panes/preview'],
  results: [
    'elements/result-view/data/viewers',
    'elements/result-view/runs/history',
    'elements/result-view/runs/question',
    'protocol/client/continuations',
  ],
  recording: ['store/connection/recording'],
  reference: [
    'elements/tool-reference/reference',
    'elements/tool-form/snippet-panel',
    'elements/install/panel',
    'store/run-as-example',
  ],
  diagnosis: [
    'store/connection/explain',
    'protocol/client/sse-fallback',
    'elements/server-status/details',
    'auth/challenge',
  ],
  'sign-in': ['auth/oauth', 'auth/popup'],
  links: ['elements/playground/links/index'],
  inspection: ['elements/wire-log/entries', 'elements/result-view/compare/comparison'],
  'opt-ins': [
    'elements/playground/persist',
    'elements/playground/steps/args-from',
    'elements/playground/links/share-button',
  ],
}).map(([name, paths]) => ({ name, test: sources(...paths) }));

/** Small pieces that several features share. In `core`, they spare one a wait for another's chunk. */
const shared = [
  'elements/ui/failure',
  'elements/ui/forms',
  'base/attempt',
  'base/base64',
  'base/hash',
];

/** The bundler keeps its one helper in this chunk, and lets no group take it. */
const RUNTIME = 'rolldown-runtime';

/** Asked for beside `core`, that helper delays no later chunk. */
const preloadRuntime = (): Plugin => ({
  name: 'preload-runtime',
  renderChunk(code, { name }, _, { chunks }) {
    const runtime = Object.values(chunks).find((chunk) => chunk.name === RUNTIME);
    if (name !== 'mcp-playground' || !runtime) return null;
    return { code: `${code}\nimport './${runtime.fileName}';`, map: null };
  },
});

/** The libraries' own sources would treble the source maps. */
const mapOwnCodeOnly = (): Plugin => ({
  name: 'map-own-code-only',
  transform: {
    filter: { id: /node_modules/ },
    handler: (code) => ({ code, map: { mappings: '' } }),
  },
});

/** For a script tag: dist/mcp-playground.js and its chunks, dependencies included. */
const script: EnvironmentOptions = {
  build: {
    sourcemap: true,
    license: { fileName: 'third-party-licenses.md' },
    lib: {
      entry: { 'mcp-playground': 'src/index.ts', workbench: 'src/elements/workbench/page.ts' },
      formats: ['es'],
    },
    rolldownOptions: {
      preserveEntrySignatures: 'strict',
      output: {
        entryFileNames: '[name].js',
        chunkFileNames: 'chunks/[name]-[hash].js',
        // The entry only re-exports from `core`. No chunk imports it, so a site may rename it.
        codeSplitting: {
          groups: [{ name: 'core', test: sources('index', ...shared) }, ...features],
        },
        minify: true,
        comments: false,
        // Most of these two runs at once. Told so, V8 compiles it off the main thread as it arrives.
        postBanner: ({ name }) =>
          /^(core|form)$/.test(name) ? '//# allFunctionsCalledOnLoad' : '',
      },
    },
  },
};

/** The chunks of `script`, once that is built. */
let scriptChunks: Rolldown.OutputChunk[] = [];

/** The chunks behind each function of loader-imports.ts. */
const LOADER_IMPORTS = {
  importElements: ['core', RUNTIME],
  importForm: ['form'],
  importRecording: ['recording'],
};

/** Stands in for that module, since the loader is built apart from what it imports. */
const importScriptChunks = (): Plugin => ({
  name: 'import-script-chunks',
  sharedDuringBuild: true,
  applyToEnvironment: ({ name }) => name === 'client' || name === 'loader',
  writeBundle(_, bundle) {
    scriptChunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  },
  load: {
    filter: { id: '**/src/elements/loader-imports.ts' },
    handler() {
      const importOf = (name: string) => {
        const chunk = scriptChunks.find((each) => each.name === name);
        return chunk ? `import('./${chunk.fileName}')` : this.error(`There is no chunk "${name}".`);
      };
      return Object.entries(LOADER_IMPORTS)
        .map(
          ([name, chunks]) =>
            `export const ${name} = () => Promise.all([${chunks.map(importOf).join()}]);`,
        )
        .join('\n');
    },
  },
});

/** dist/loader.js. It is built apart, so that it holds a copy of what it shares with `core`. */
const loader: EnvironmentOptions = {
  consumer: 'server',
  build: {
    copyPublicDir: false,
    rolldownOptions: {
      input: 'src/loader.ts',
      external: /^\.\/chunks\//,
      makeAbsoluteExternalsRelative: false,
      output: { format: 'iife', entryFileNames: 'loader.js', minify: true, comments: false },
    },
  },
};

/** Libraries that are large to install. Each is bundled into one module of dist/lib/vendor/. */
const vendor: EnvironmentOptions = {
  consumer: 'client',
  build: {
    outDir: 'dist/lib/vendor',
    copyPublicDir: false,
    lib: {
      entry: ['apps-bridge', 'marked', 're2js'].map((name) => `src/vendor/${name}.ts`),
      formats: ['es'],
    },
    rolldownOptions: { output: { minify: true, comments: false } },
  },
};

/** The script and styles of a site that `docs` writes. A module would not run from file://. */
const site: EnvironmentOptions = {
  consumer: 'client',
  build: {
    outDir: 'dist/site',
    copyPublicDir: false,
    cssTarget: ['chrome126', 'firefox128', 'safari17.5'],
    lib: {
      entry: 'src/cli/docs/html/browser/site.ts',
      formats: ['iife'],
      name: 'site',
      fileName: () => 'site.js',
      cssFileName: 'site',
    },
  },
};

/** The command line, in a few files, since Node takes about a millisecond to load each. */
const cli: EnvironmentOptions = {
  consumer: 'server',
  resolve: { noExternal: true, external: ['chokidar', 'ws'] },
  build: {
    outDir: 'dist/lib/cli',
    copyPublicDir: false,
    minify: false,
    rolldownOptions: {
      input: 'src/cli/main.ts',
      output: {
        chunkFileNames: '[name].js',
        minifyInternalExports: false,
        // The entry awaits the command, so no chunk may import it.
        codeSplitting: { groups: [{ name: 'commands', test: sources('cli/commands') }] },
      },
    },
  },
};

/** For bundlers and Node: a readable module in dist/lib/ for each source file below the elements. */
const modules: EnvironmentOptions = {
  consumer: 'server',
  build: {
    outDir: 'dist/lib',
    copyPublicDir: false,
    minify: false,
    rolldownOptions: {
      input: readdirSync('src', { recursive: true, encoding: 'utf8' })
        .filter((path) =>
          /^(?!(vendor|elements|cli)\b|(index|loader)\.ts).*(?<!\.d)\.ts$/.test(path),
        )
        .map((path) => resolve('src', path)),
      external: (id) => (isAbsolute(id) ? false : !id.startsWith('.') || id.includes('/vendor/')),
      optimization: { inlineConst: false },
      treeshake: { moduleSideEffects: true },
      preserveEntrySignatures: 'strict',
      output: { preserveModules: true, preserveModulesRoot: 'src', entryFileNames: '[name].js' },
    },
  },
};

/**
 * For bundlers: the elements, in the script's chunks, and with all else imported. Given a module
 * for each file, a bundler would make a chunk of each that two features share.
 */
const elements: EnvironmentOptions = {
  consumer: 'server',
  build: {
    outDir: 'dist/lib',
    copyPublicDir: false,
    minify: false,
    rolldownOptions: {
      input: ['src/index.ts', 'src/elements.ts', 'src/loader.ts'],
      external: (id, importer, isResolved) =>
        importer !== undefined &&
        !isResolved &&
        !(id.startsWith('.') && resolve(importer, '..', id).startsWith(resolve('src/elements'))),
      preserveEntrySignatures: 'strict',
      output: {
        entryFileNames: '[name].js',
        chunkFileNames: 'elements/[name].js',
        minifyInternalExports: false,
        codeSplitting: {
          groups: [
            // What the loader shares with the elements must not bring them along.
            {
              name: 'page',
              test: sources(
                'elements/viewport',
                'elements/loader-imports',
                'elements/playground/links/link-address',
                'elements/playground/links/navigation',
              ),
            },
            { name: 'core', test: sources('elements') },
            { name: 'shared', test: sources(...shared) },
            ...features,
          ],
        },
      },
    },
  },
};

export default defineConfig({
  plugins: [minifyTemplates(), preloadRuntime(), importScriptChunks(), mapOwnCodeOnly()],
  publicDir: 'src/static',
  logLevel: 'warn',
  build: { target: 'es2022', emptyOutDir: false },
  environments: { client: script, loader, modules, elements, cli, vendor, site },
  builder: {
    async buildApp(builder) {
      rmSync('dist', { recursive: true, force: true });
      const { loader, ...others } = builder.environments;
      await Promise.all(Object.values(others).map((each) => builder.build(each)));
      if (loader) await builder.build(loader);
    },
  },
});
