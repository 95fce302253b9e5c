import { transform } from 'lightningcss';
import { defineConfig, type Plugin, type Rolldown } from 'vite';

// A line break with no indentation after it is the one that opens a <pre>, which HTML ignores.
const minifyHtml = (html: string) =>
  html
    .replace(/>\n$/, '>')
    .replace(/\s*\n\s*/g, ' ')
    .replace(/ >/g, '>');

/** A minifier leaves template literals alone, and Lit's hold much of the code. */
const minifyTemplates = (): Plugin => ({
  name: 'minify-templates',
  transform(code, id) {
    if (!id.includes('/src/elements/')) return undefined;
    const minifyCss = (css: string) =>
      transform({ filename: id, code: Buffer.from(css), minify: true }).code.toString();
    const edits: [start: number, end: number, text: string][] = [];
    JSON.stringify(this.parse(code), (_, node) => {
      const tag = node?.type === 'TaggedTemplateExpression' && node.tag.name;
      for (const { start, value } of tag === 'css' || tag === 'html' ? node.quasi.quasis : []) {
        const from = code.indexOf(value.raw, start);
        const text = tag === 'css' ? minifyCss(value.raw) : minifyHtml(value.raw);
        edits.push([from, from + value.raw.length, text]);
      }
      return typeof node === 'bigint' ? undefined : node;
    });
    return edits
      .sort(([a], [b]) => b - a)
      .reduce(
        (text, [start, end, replacement]) => text.slice(0, start) + replacement + text.slice(end),
        code,
      );
  },
});

/** Leaves out what the playground never uses of the validator: its checks of formats, and most of its wording. */
const trimValidator = (): Plugin => ({
  name: 'trim-validator',
  transform(code, id) {
    const [, file] = id.split('@cfworker/json-schema/dist/esm/');
    if (file === 'format.js') return 'export const format = {};';
    // Only a message that quotes a property's name is read, for that name.
    return file === 'validate.js'
      ? code.replace(/error: (`(?![^`]*"\$\{key\}")[^`]*`|'[^']*')/g, "error: ''")
      : undefined;
  },
});

/**
 * Lets a chunk load with no further request. It takes the entry's exports from the element's class:
 * importing the entry by name would run a second copy wherever a site renames it or adds a query.
 * The bundler's one helper, otherwise a chunk of its own, is written in.
 */
const linkChunks = (): Plugin => ({
  name: 'link-chunks',
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const exportsOf = (code = '') =>
      `{${/export\{([^}]*)\};\s*$/.exec(code)?.[1]?.replace(/([\w$]+) as ([\w$]+)/g, '$2:$1')}}`;
    const runtime = chunks.find(({ name }) => name === 'rolldown-runtime');
    const helpers = `(()=>{${runtime?.code.replace(/export\{.*/s, '')}return${exportsOf(runtime?.code)}})()`;
    const shared = 'customElements.get("mcp-playground").shared';
    for (const chunk of chunks) {
      if (chunk.isEntry) {
        const isPublic = (pair: string) => /\w{4}$/.test(pair);
        chunk.code = chunk.code.replace(
          /export\{([^}]*)\};\s*$/,
          (all, pairs: string) =>
            `${shared}??=${exportsOf(all)};export{${pairs.split(',').filter(isPublic).join()}};`,
        );
      }
      chunk.code = chunk.code.replace(
        /import(?:\{([^}]*)\}from)?"[./]*(mcp-playground|rolldown-runtime)[^"]*";/g,
        (_, names: string = '', source: string) =>
          `var{${names.replaceAll(' as ', ':')}}=${source === 'mcp-playground' ? shared : helpers};`,
      );
    }
    if (runtime) Reflect.deleteProperty(bundle, runtime.fileName);
  },
});

/** Puts all that a first call adds into one chunk, which costs one round trip and compresses best. */
const firstCallChunk: Rolldown.CodeSplittingNameFunction = (id, graph) => {
  const loadsWith = (entry: string) => {
    const importers = new Set([id]);
    for (const each of importers)
      for (const next of graph.getModuleInfo(each)?.importers ?? []) importers.add(next);
    return [...importers].some((each) => each.endsWith(entry));
  };
  return loadsWith('/shared/workbench.ts') ? 'first-call' : null;
};

export default defineConfig({
  plugins: [minifyTemplates(), trimValidator(), linkChunks()],
  publicDir: 'src/static',
  logLevel: 'warn',
  build: {
    target: 'es2022',
    lib: { entry: 'src/index.ts', formats: ['es'] },
    rolldownOptions: {
      // Keeps all that the first paint needs in the one file that the page names.
      preserveEntrySignatures: 'allow-extension',
      output: {
        entryFileNames: 'mcp-playground.js',
        chunkFileNames: 'chunks/[name]-[hash].js',
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [
            { name: 'mcp-playground', tags: ['$initial'] },
            { name: firstCallChunk, debugName: 'first-call' },
          ],
        },
        minify: true,
        comments: false,
      },
    },
  },
});
