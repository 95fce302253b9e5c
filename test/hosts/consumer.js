// The files of a project that uses the package.
import { PLAYGROUND } from '../support/size.js';

export const USER = {
  'package.json': '{ "private": true, "type": "module" }',
  'examples.json': '[{ "tool": "add", "arguments": { "a": 3, "b": 5 } }]',
  'entries.js': `
    import { McpPlayground } from 'mcp-playground-element';
    import { McpToolForm } from 'mcp-playground-element/elements';
    import { createShortlist } from 'mcp-playground-element/assistant';
    import { Client } from 'mcp-playground-element/client';
    const [best] = createShortlist([{ name: 'add' }, { name: 'get_weather' }])('the weather');
    console.log(typeof McpPlayground, typeof McpToolForm, typeof Client, best.name);`,
};

// Each expected error shows that the types are real, and not `any`.
export const TYPED = {
  'tsconfig.json': JSON.stringify({
    compilerOptions: {
      strict: true,
      noEmit: true,
      target: 'es2022',
      module: 'preserve',
      jsx: 'react-jsx',
      types: ['mcp-playground-element/jsx', 'mcp-playground-element/vue'],
    },
    vueCompilerOptions: { strictTemplates: true },
    include: ['*.ts', '*.tsx', '*.vue'],
  }),
  'script.ts': `
    import 'mcp-playground-element';
    import { McpToolForm } from 'mcp-playground-element/elements';
    import { createShortlist } from 'mcp-playground-element/assistant';
    import { Client } from 'mcp-playground-element/client';
    const playground = document.createElement('mcp-playground');
    playground.headers = async () => ({ Authorization: 'Bearer x' });
    playground.addEventListener('mcp-result', (event) => event.result.content);
    const tools = await new Client({ endpoint: 'http://localhost/mcp' }).listTools();
    const [best] = createShortlist(tools)('add', { limit: 1 });
    await playground.callTool(best.name, { a: 1 });
    // @ts-expect-error
    new McpToolForm().tool = 1;
    // @ts-expect-error
    playground.status = 'ready';
    // @ts-expect-error
    tools[0].name satisfies number;`,
  'react.tsx': `
    export const good = <mcp-playground endpoint="/mcp" args={{ a: 1 }} className="wide"><mcp-tool-form /></mcp-playground>;
    // @ts-expect-error
    export const bad = <mcp-playground loading="soon" />;`,
  'page.vue': `
    <script setup lang="ts">const args = { a: 1 };</script>
    <template>
      <mcp-playground endpoint="/mcp" :args="args" class="wide" @mcp-result="(event) => event.result.content" />
      <!-- @vue-expect-error -->
      <mcp-playground loading="soon" />
    </template>`,
};

const page = (script) =>
  `<!doctype html><title>Docs</title>${PLAYGROUND}<script type="module">${script}</script>`;

/** Two sites for Vite. They are built apart, so that they share no chunk. */
export const BUNDLED = {
  'tags/index.html': page("import 'mcp-playground-element';"),
  'classes/index.html': page(`
    import * as elements from 'mcp-playground-element/elements';
    window.elements = elements;`),
};
