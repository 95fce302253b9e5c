// Chromium stands in for the oldest supported browsers, with every API removed that one of them lacks.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runApp } from '../support/app-page.js';
import { createAppServer } from '../support/app-server.js';
import { heard, openAssistant, registerTools, say } from '../support/assistant-page.js';
import { newerApis } from '../support/browser-compat.js';
import { playground, runTool, showsResult } from '../support/client-page.js';
import { input, part, startPages } from '../support/page.js';

function remove(apis) {
  for (const [name, member] of apis) {
    const global = name === 'Window' ? window : window[name];
    if (!member) {
      delete window[name];
    } else if (global) {
      const key = member.startsWith('@@') ? Symbol[member.slice(2)] : member;
      for (const owner of [global, global.prototype]) if (owner) Reflect.deleteProperty(owner, key);
    }
  }
}

const pages = await startPages({ '/apps': createAppServer().handler });
const apis = newerApis();
const open = (body) =>
  pages.open(body, {
    // Trusted Types is among what goes, so no policy may require it.
    csp: '',
    permissions: ['clipboard-read', 'clipboard-write'],
    isolated: true,
    before: (page) => page.addInitScript(remove, apis),
  });

test('the newer APIs are gone, and the older ones are not', async () => {
  const page = await open('');
  const typesOf = (...names) => page.evaluate(`[${names}].map((each) => typeof each).join()`);
  const newer = ['URL.parse', 'Promise.try', '[].values().map', 'document.body.moveBefore'];
  assert.match(await typesOf(...newer, 'window.requestIdleCallback'), /^(undefined,?){5}$/);
  assert.equal(await typesOf('URL.canParse', 'AbortSignal.any'), 'function,function');
});

test('a call is made, and its share link opens', async () => {
  const page = await open(playground('/mcp', 'share'));
  await runTool(page, 'add', { '/a': '9007199254740993', '/b': '5' });
  await showsResult(page, '90071992547409');
  await page.click(part('share'));
  await page.getByText('Copied').waitFor();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await page.reload();
  assert.equal(await page.inputValue(input('/a')), '9007199254740993');
});

test('a result opens as a tree', async () => {
  const page = await open('<mcp-playground></mcp-playground>');
  const reply = { order: { lines: Array.from({ length: 70 }, (_, index) => `Tea ${index}`) } };
  await registerTools(page, [{ name: 'order', reply }]);
  await runTool(page, 'order');
  const tree = page.locator(part('tree'));
  await tree.locator('[aria-expanded="false"]').click();
  await tree.getByText('Tea 1"').waitFor();
});

test('the assistant runs a tool and answers', async (t) => {
  const script = [{ calls: [{ name: 'ping', args: {} }] }, { text: 'All done.' }];
  const { page, bodies } = await openAssistant({ open }, t, script, {
    tools: [{ name: 'ping', reply: 'pong' }],
  });
  await say(page, 'ping it');
  await page.getByRole('button', { name: 'Approve and run' }).click();
  await heard(page, 'All done.');
  assert.match(JSON.stringify(bodies().at(-1).messages.at(-1)), /pong/);
});

test('an app starts in its sandbox', async () => {
  const app = await runApp(await open(playground('/apps', 'tool="show"')));
  await app.getByText('Ready').waitFor();
  assert.equal(await app.evaluate(() => typeof URL.parse), 'undefined');
});
