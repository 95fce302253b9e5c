// Installs the package outside the checkout, as its users do. The git install takes the last commit.
import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { demoServer } from '../support/cli.js';
import { checkout, pack, shell, writeFiles } from './shell.js';

const root = mkdtempSync(join(tmpdir(), 'mcp-playground-package-'));
after(() => rmSync(root, { recursive: true }));

const manifest = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
const TYPE_CHECKERS = `typescript@${manifest.devDependencies.typescript} vue@3 vue-tsc@3 @types/react@19 @types/node@20`;

const USER = {
  'package.json': '{ "private": true, "type": "module" }',
  'examples.json': '[{ "tool": "add", "arguments": { "a": 3, "b": 5 } }]',
  'entries.js': `
    import { McpPlayground } from 'mcp-playground-element';
    import { createShortlist } from 'mcp-playground-element/assistant';
    import { Client } from 'mcp-playground-element/client';
    const [best] = createShortlist([{ name: 'add' }, { name: 'get_weather' }])('the weather');
    console.log(typeof McpPlayground, typeof Client, best.name);`,
};

// Each expected error shows that the types are real, and not `any`.
const TYPED = {
  'tsconfig.json': JSON.stringify({
    compilerOptions: {
      strict: true,
      noEmit: true,
      target: 'es2022',
      module: 'preserve',
      jsx: 'react-jsx',
      // The official SDK's types, which ours use, mention Buffer.
      types: ['node', 'mcp-playground-element/jsx', 'mcp-playground-element/vue'],
    },
    vueCompilerOptions: { strictTemplates: true },
    include: ['*.ts', '*.tsx', '*.vue'],
  }),
  'script.ts': `
    import 'mcp-playground-element';
    import { createShortlist } from 'mcp-playground-element/assistant';
    import { Client } from 'mcp-playground-element/client';
    const playground = document.createElement('mcp-playground');
    playground.headers = async () => ({ Authorization: 'Bearer x' });
    playground.addEventListener('mcp-result', (event) => event.result.content);
    const tools = await new Client({ endpoint: 'http://localhost/mcp' }).listTools();
    const [best] = createShortlist(tools)('add', { limit: 1 });
    await playground.callTool(best.name, { a: 1 });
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

async function installAndUse(name, packages) {
  const folder = join(root, name);
  writeFiles(folder, USER);
  await shell(`npm install --prefer-offline ${packages}`, folder);

  const installed = join(folder, 'node_modules', manifest.name);
  const files = readdirSync(installed, { recursive: true });
  const entries = Object.values(manifest.exports).flatMap((entry) =>
    entry.types ? Object.values(entry) : [],
  );
  for (const file of [
    ...entries,
    manifest.customElements,
    'dist/mcp-playground.js',
    'dist/snapshot.schema.json',
  ])
    assert.ok(files.includes(join(file)), `${file} is missing`);
  assert.deepEqual(
    files.filter((file) => /^(src|test|demo)\b/.test(file)),
    [],
  );

  assert.equal(await shell('node entries.js', folder), 'function function get_weather\n');
  const server = demoServer()
    .map((word) => `"${word}"`)
    .join(' ');
  const record = (flags) => shell(`npx --no mcp-playground record ${flags} -- ${server}`, folder);
  assert.match(await record('--examples examples.json'), /11 tools.* 1 example/);
  assert.match(await record('--examples examples.json --check'), /matches the server/);
  assert.equal(
    await shell('node_modules/.bin/mcp-playground --version', folder),
    `${manifest.version}\n`,
  );
  return folder;
}

describe('the package', { concurrency: true }, () => {
  it('works from a tarball, with its typings', async () => {
    const folder = await installAndUse('tarball', `"${await pack(root)}" ${TYPE_CHECKERS}`);
    writeFiles(folder, TYPED);
    await shell('npx --no vue-tsc', folder);
  });

  it('works from a git URL', async () => {
    const commit = (await shell('git rev-parse HEAD', checkout)).trim();
    await installAndUse('git', `"git+${pathToFileURL(join(checkout, '.'))}#${commit}"`);
  });
});
