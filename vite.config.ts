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

/** `format` is a hint here, so the validator's checks of formats, half of its size, never run. */
const dropFormatChecks = (): Plugin => ({
  name: 'drop-format-checks',
  load: (id) =>
    id.endsWith('@cfworker/json-schema/dist/esm/format.js')
      ? 'export const format = {};'
      : undefined,
});

/** The bundler's one helper is a chunk of its own, and waiting for it would cost a round trip. */
const inlineRuntime = (): Plugin => ({
  name: 'inline-runtime',
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const runtime = chunks.find(({ name }) => name === 'rolldown-runtime');
    const helpers = runtime?.code.replace(
      /export\{(.*)\};\s*$/,
      (_, names: string) => `return{${names.replace(/(\w+) as (\w+)/g, '$2:$1')}}`,
    );
    for (const chunk of chunks) {
      chunk.code = chunk.code.replace(
        /import\{([^}]*)\}from"[^"]*rolldown-runtime[^"]*";/,
        (_, names: string) => `var{${names.replaceAll(' as ', ':')}}=(()=>{${helpers}})();`,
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
  plugins: [minifyTemplates(), dropFormatChecks(), inlineRuntime()],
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
