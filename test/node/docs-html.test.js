import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { scratchFolder } from '../support/cli.js';
import { writeSite } from '../support/docs-site.js';

const toolsOf = (length) =>
  Array.from({ length }, (_, index) => ({
    name: `tool_${1000 + index}`,
    inputSchema: { type: 'object', properties: { id: { type: 'string' } } },
  }));

const read = (...path) => readFileSync(join(...path), 'utf8');

test('every link and import of the site leads to one of its files', async (t) => {
  const snapshot = JSON.parse(
    readFileSync(new URL('../../demo/pages/snapshot.json', import.meta.url)),
  );
  snapshot.tools.push({ name: '../x' }, { name: 'ADD' }, { name: 'a#b?c' });
  snapshot.resourceTemplates.push({ name: 'flawed', uriTemplate: 'x://\ud800{a}{' });
  const site = await writeSite(scratchFolder(t), snapshot, '--endpoint', '/mcp');
  const files = readdirSync(site, { recursive: true });
  const references = files
    .filter((file) => /\.(html|js)$/.test(file))
    .flatMap((file) => {
      const pattern = file.endsWith('.js')
        ? /["'`](\.\/[\w/-]+\.js)["'`]/g
        : / (?:href|src|snapshot)="(?!data:|about:)([^"#]+)/g;
      return [...read(site, file).matchAll(pattern)].map(([, path]) => join(dirname(file), path));
    });
  assert.ok(references.length > 200);
  assert.deepEqual(
    references.filter((path) => !existsSync(join(site, path))),
    [],
  );
  assert.deepEqual(
    files.filter((file) => /\.(map|ts)$/.test(file)),
    [],
  );
});

test('a page and its snapshot are no larger on a server with more tools', async (t) => {
  const [small, large] = await Promise.all(
    [200, 600].map((length) => writeSite(scratchFolder(t), { tools: toolsOf(length) })),
  );
  for (const file of ['tools/tool_1100.html', 'tools/tool_1100.json'])
    assert.equal(statSync(join(large, file)).size, statSync(join(small, file)).size);
  assert.match(read(large, 'tools/tool_1599.html'), /tool_1599.html" aria-current="page"/);
  assert.match(read(large, 'tools/tool_1599.html'), /index.html#tools">Show all 600</);
  assert.equal(new Set(read(large, 'index.html').match(/tools\/\w+\.html/g)).size, 600);
});

test('the site speaks the language that it was asked for', async (t) => {
  const site = await writeSite(scratchFolder(t), { tools: toolsOf(1) }, '--lang', 'ja');
  assert.match(read(site, 'tools/tool_1000.html'), /<html lang="ja">.*<h2>リクエスト/s);
});

test('required parameters come first, and otherwise keep their order', async (t) => {
  const inputSchema = { properties: { z: {}, y: {}, b: {}, a: {} }, required: ['a', 'y'] };
  const site = await writeSite(scratchFolder(t), { tools: [{ name: 'go', inputSchema }] });
  const names = read(site, 'tools/go.html').match(/(?<=data-pointer="\/)\w/g);
  assert.deepEqual(names, ['y', 'a', 'z', 'b']);
});
