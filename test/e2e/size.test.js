import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { basename } from 'node:path';
import { test } from 'node:test';
import { runTool, showsResult } from '../support/client-page.js';
import { part, startPages, toolRow } from '../support/page.js';
import { checkSizes, LIMITS, PLAYGROUND } from '../support/size.js';

const built = (path) => readFileSync(new URL(`../../dist/${path}`, import.meta.url), 'utf8');
const entry = built('mcp-playground.js');
const namesOf = (responses) => responses.map((response) => basename(response.url()));

const { open } = await startPages({
  '/locked': (_, response) => response.writeHead(401).end(),
  '/mcp-playground/renamed.js': (_, response) =>
    response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(entry),
});

test('a page stays within the size limits, for the list and through a first call', async (t) => {
  const list = await checkSizes(t, LIMITS.script, (options) => open(PLAYGROUND, options));
  const notNamedByEntry = namesOf(list).filter((name) => !entry.includes(name));
  assert.deepEqual(notNamedByEntry, ['mcp-playground.js'], 'the list waits for no further code');
});

test('a page with no room for the request’s preview waits one round trip for a first call', async () => {
  const asked = [];
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const page = await open(PLAYGROUND, { viewport: { width: 600, height: 800 }, isolated: true });
  await page.waitForSelector(toolRow('add'));
  await page.route('**/chunks/*', (route) => {
    asked.push(basename(route.request().url()).split('-')[0]);
    if (asked.length === 2) release();
    return held.then(() => route.continue());
  });
  await runTool(page, 'add', { '/a': '3', '/b': '5' });
  await showsResult(page, '8');
  assert.deepEqual(asked.toSorted(), ['call', 'form']);
});

test('a key is asked for without the form’s code', async () => {
  const fetched = [];
  const page = await open(
    '<mcp-playground endpoint="/locked" api-key-header="Key"></mcp-playground>',
    {
      before: (page) => page.on('response', (response) => fetched.push(response)),
    },
  );
  await page.waitForSelector(part('api-key'));
  const chunks = fetched.filter((response) => response.url().includes('/chunks/'));
  const features = namesOf(chunks).map((name) => name.split('-')[0]);
  assert.deepEqual(features.toSorted(), ['core', 'diagnosis', 'rolldown']);
});

test('a renamed script fetches no second copy', async () => {
  const fetched = [];
  const page = await open(PLAYGROUND, {
    head: '<script type="module" src="/mcp-playground/renamed.js?v=2"></script>',
    before: (page) => page.on('response', (response) => fetched.push(response)),
  });
  await runTool(page, 'add', { '/a': '3', '/b': '5' });
  await showsResult(page, '8');
  assert.deepEqual(
    namesOf(fetched).filter((name) => /^(mcp-playground|core-)/.test(name)),
    entry.match(/core-[\w-]+\.js/g).slice(0, 1),
  );
});

test('a source map leads from the minified code to the TypeScript', () => {
  const [core] = /chunks\/core-[\w-]+\.js/.exec(entry);
  const map = JSON.parse(built(`${core}.map`));
  const before = built(core).split('server/discover')[0].split('\n');
  const place = new SourceMap(map).findEntry(before.length - 1, before.at(-1).length);
  assert.match(place.originalSource, /src\/.*\.ts$/);
  const source = map.sourcesContent[map.sources.indexOf(place.originalSource)];
  assert.match(source.split('\n')[place.originalLine], /server\/discover/);
});
