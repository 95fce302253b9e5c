import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { scriptedServer, startServe } from '../support/cli.js';
import { project } from '../support/edited-server.js';
import { startFaultServer, textResult } from '../support/fault-server.js';
import { input, part, startPages, toolRow } from '../support/page.js';
import { RUNNERS } from '../support/snippet-runners.js';

const { open, visit } = await startPages();

const openTab = ({ address }) => visit(address);

async function fill(page, tool, fields = {}) {
  await page.click(toolRow(tool));
  for (const [pointer, text] of Object.entries(fields)) await page.fill(input(pointer), text);
}

const shows = (page, text) => page.locator(part('result')).getByText(text).first().waitFor();
const button = (page, name) => page.getByRole('button', { name, exact: true });
const callOutput = (page) => page.getByRole('group', { name: 'Server output (stderr)' });

/** Each call leaves a line in calls.log. */
const greet = (word, fields = '') => `tool('greet', { name: z.string(), ${fields} }, ({ name }) => {
  fs.appendFileSync('calls.log', '${word} ' + name + '\\n');
  console.error('<b>greeting</b>', name);
  return '${word}, ' + name;
});`;

test('a server is edited, broken and mended while its form stays', async (t) => {
  const { path, edit, serve } = project(t, greet('Hello'));
  const page = await openTab(await serve(['--watch', '.']));
  await fill(page, 'greet', { '/name': 'Ada' });
  await page.click(part('run'));
  await shows(page, 'Hello, Ada');
  assert.equal((await callOutput(page).textContent()).trim(), '<b>greeting</b> Ada');

  const prompt = `server.registerPrompt('added', {}, () => ({ messages: [] }));`;
  edit(greet('Hi', 'title: z.string().optional()') + prompt);
  await page.locator(input('/title')).waitFor();
  await page.getByRole('button', { name: /Prompts/ }).waitFor();
  assert.equal(await page.inputValue(input('/name')), 'Ada');
  await page.press(input('/name'), 'Alt+r');
  await shows(page, 'Hi, Ada');
  assert.equal((await callOutput(page).textContent()).trim(), '<b>greeting</b> Ada');

  await page.fill(input('/name'), 'Grace');
  edit('const = 1;');
  const failure = page.getByRole('group', { name: 'Output', exact: true });
  await failure.getByText('SyntaxError').waitFor();
  await page.getByText('exit code 1').waitFor();
  edit(greet('Hey'));
  await page.locator(input('/title')).waitFor({ state: 'detached' });
  assert.equal(await failure.count(), 0);
  await page.click(part('run'));
  await shows(page, 'Hey, Grace');
  assert.equal(readFileSync(path('calls.log'), 'utf8'), 'Hello Ada\nHi Ada\nHey Grace\n');
});

test('Run again never falls back to an older call', async (t) => {
  const { path, edit, serve } = project(t, greet('Hello') + `tool('ping', {}, () => 'pong');`);
  const page = await openTab(await serve(['--watch', '.']));
  await fill(page, 'greet', { '/name': 'Ada' });
  await page.click(part('run'));
  await shows(page, 'Hello, Ada');
  edit('const = 1;');
  await page.getByText('exit code 1').waitFor();
  await fill(page, 'ping');
  await page.click(part('run'));
  await page.getByText('Not run', { exact: true }).waitFor();
  edit(greet('Hello') + `tool('ping', {}, () => 'mended');`);
  await page.waitForSelector('mcp-playground:state(ready)');
  await page.getByRole('button', { name: 'Run again ping' }).click();
  await shows(page, 'mended');
  assert.equal(readFileSync(path('calls.log'), 'utf8'), 'Hello Ada\n');
});

test('a server that is broken from the start shows why, and the next save mends it', async (t) => {
  const { save, edit, serve } = project(t, '');
  save('server.mjs', `throw new Error('No database');`);
  const page = await openTab(await serve(['--watch', 'server.mjs']));
  await page.getByText('Error: No database').waitFor();
  edit(greet('Hello'));
  await page.locator(toolRow('greet')).waitFor();
});

test('Restart ends a call, and running a destructive tool again asks again', async (t) => {
  const { edit, serve } = project(
    t,
    `tool('wipe', {}, () => (console.error('wiping'), new Promise(() => {})), { destructiveHint: true });`,
  );
  const page = await openTab(await serve());
  await fill(page, 'wipe');
  await page.click(part('run'));
  await page.click(part('confirm'));
  await callOutput(page).getByText('wiping').waitFor();
  edit(`tool('wipe', {}, () => 'Wiped', { destructiveHint: true });`);
  await button(page, 'Restart').dblclick();
  await page.locator('[role=status]').getByText('The call may have run.').waitFor();
  await page.getByRole('button', { name: /^Run again/ }).click();
  await page.getByRole('alertdialog').getByRole('button').last().click();
  await shows(page, 'Wiped');
});

test('the tab carries on with the next run of serve, also after a reload', async (t) => {
  const { edit, serve } = project(t, greet('Hello'));
  const first = await serve();
  const page = await openTab(first);
  await fill(page, 'greet', { '/name': 'Ada' });
  await page.click(part('run'));
  await shows(page, 'Hello, Ada');
  await page.fill(input('/name'), 'Grace');
  first.child.kill();
  await page.getByText('serve has stopped').waitFor();

  edit(greet('Hi', 'title: z.string().optional()'));
  const second = await serve();
  await page.locator(input('/title')).waitFor();
  assert.equal(page.url(), second.address);
  await page.keyboard.press('Alt+r');
  await shows(page, 'Hi, Ada');
  assert.equal(await page.inputValue(input('/name')), 'Grace');

  await page.reload();
  await shows(page, 'Hi, Ada');
  await callOutput(page).getByText('greeting').waitFor();
  assert.equal(await page.inputValue(input('/name')), 'Grace');
  await page.keyboard.press('Alt+r');
  await page.locator(part('history')).getByText('3', { exact: true }).waitFor();
});

test('a tab that has missed the handover keeps all but its secrets', async (t) => {
  const { path, serve } = project(t, greet('Hello', 'password: z.string().optional()'));
  const first = await serve();
  const page = await openTab(first);
  await fill(page, 'greet', { '/name': 'Ada', '/password': 'planted-4f9a1c77' });
  await page.click(part('run'));
  await callOutput(page).waitFor();
  await shows(page, 'Hello, Ada');
  await page.goto('about:blank');
  first.child.kill();
  await first.ended;

  const second = await serve();
  await page.goto(first.address);
  await page.getByText('Open the whole address').waitFor();
  await page.goto(second.address);
  await callOutput(page).getByText('greeting').waitFor();
  assert.equal(await page.inputValue(input('/name')), 'Ada');
  await page.keyboard.press('Alt+r');
  await page.getByText('were not kept over the reload. Enter them').waitFor();
  assert.equal(readFileSync(path('calls.log'), 'utf8'), 'Hello Ada\n');
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(sessionStorage)), /planted/);
});

test('a run is saved as an example, once the file is mended', async (t) => {
  const { path, save, serve } = project(t, greet('Hello'));
  save('examples.json', '[{ "tool": "greet" }');
  const page = await openTab(await serve(['--examples', 'examples.json']));
  await fill(page, 'greet', { '/name': 'Ada' });
  await page.click(part('run'));
  await button(page, 'Save as example').click();
  await page.locator(part('error')).getByText('examples.json:1:').waitFor();
  save('examples.json', '[{ "tool": "greet" }]');
  await button(page, 'Save as example').dblclick();
  await page.getByText('Saved as example 2 in examples.json').waitFor();
  assert.deepEqual(JSON.parse(readFileSync(path('examples.json'), 'utf8')), [
    { tool: 'greet' },
    { tool: 'greet', arguments: { name: 'Ada' } },
  ]);
});

test('no other page fetches the workbench', async () => {
  const scripts = [];
  const page = await open('<mcp-playground endpoint="/mcp"></mcp-playground>', {
    before: (page) =>
      page.on('response', (each) => each.url().endsWith('.js') && scripts.push(each.text())),
  });
  await fill(page, 'add', { '/a': '3', '/b': '5' });
  await page.click(part('run'));
  await shows(page, '8');
  const workbench = /\/handover|mcp-internal-(workbench|run-footer)/;
  assert.match(
    readFileSync(new URL('../../dist/workbench.js', import.meta.url), 'utf8'),
    workbench,
  );
  assert.ok(!(await Promise.all(scripts)).some((code) => workbench.test(code)));
});

const MESSAGE = 'it\'s "quoted" $(echo no) \\n 中文';
const { curl: sh, fetch: node, ...SDKS } = RUNNERS;
const echo = { name: 'mirror', inputSchema: { properties: { message: { type: 'string' } } } };
const SECRET = ['--token', 'planted-4f9a1c77', "it's $HOME"];

const UPSTREAMS = {
  'a command of the newer era': async (t) => {
    const { serve } = project(
      t,
      `tool('mirror', { message: z.string() }, (args) => args.message);`,
    );
    return [await serve([], { words: SECRET }), 'mirror', { Shell: sh, ...SDKS }];
  },
  'a command of the older era': async (t) => {
    const tools = [{ ...echo, inputSchema: { type: 'object', ...echo.inputSchema } }];
    const served = await startServe(t, ['--', ...scriptedServer({ tools }, ...SECRET)]);
    return [served, 'mirror', { Shell: sh, ...SDKS }];
  },
  'a URL with sessions': async (t) => {
    const server = await startFaultServer(t, { era: 'legacy' });
    server.on('tools/call', (turn) => turn.result(textResult(turn.params.arguments.message)));
    const served = await startServe(t, ['-H', 'X-API-Key: planted-4f9a1c77', server.url]);
    return [served, 'echo', { curl: sh, fetch: node, ...SDKS }];
  },
};

for (const [name, start] of Object.entries(UPSTREAMS)) {
  test(`each snippet reaches ${name} without serve`, async (t) => {
    const [served, tool, runners] = await start(t);
    const page = await openTab(served);
    await fill(page, tool, { '/message': MESSAGE });
    await page.click(part('copy-as'));
    for (const [language, [command, ...args]] of Object.entries(runners)) {
      await button(page, language).click();
      const code = await page.locator(`${part('snippet')} ${part('text')}`).textContent();
      assert.match(code, /YOUR_(SECRET|API_KEY)/);
      assert.doesNotMatch(code, new RegExp(`planted|${served.origin}|${served.token}`));
      const { stdout } = await promisify(execFile)(command, [...args, code], { timeout: 60_000 });
      assert.ok(stdout.includes(JSON.stringify(MESSAGE)), `${language} printed: ${stdout}`);
    }
  });
}
