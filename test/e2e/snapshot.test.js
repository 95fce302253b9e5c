import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { startFaultServer, textResult } from '../support/fault-server.js';
import { freePort } from '../support/http.js';
import { input, part, startPages, toolRow } from '../support/page.js';

const demo = JSON.parse(readFileSync(new URL('../../demo/pages/snapshot.json', import.meta.url)));
const file = (text) => (_, response) => response.end(text);
const { open } = await startPages({
  '/list.json': file(JSON.stringify({ jsonrpc: '2.0', id: 1, result: { tools: demo.tools } })),
  '/page.json': file(JSON.stringify({ tools: demo.tools, nextCursor: '2' })),
  '/newer.json': file('{ "snapshotVersion": 2 }'),
});

const playground = (attributes) => open(`<mcp-playground ${attributes}></mcp-playground>`);
const shows = (page, name, text) => page.locator(part(name)).getByText(text).first().waitFor();

test('every example fills the form and replays its result, marked as recorded', async () => {
  const page = await playground('snapshot="/snapshot.json"');
  await page.evaluate(() => {
    window.results = [];
    addEventListener('mcp-result', ({ result }) => window.results.push(result.content));
  });
  const examples = demo.examples.filter(({ tool }) => tool);
  for (const [index, { tool, title }] of examples.entries()) {
    await page.locator(toolRow(tool)).click();
    await page.locator(part('example')).getByText(title).click();
    await page.locator(part('run')).click();
    await page.waitForFunction((count) => window.results.length > count, index);
    await page.locator('mcp-result-view').getByText('Recorded').first().waitFor();
  }
  assert.deepEqual(
    await page.evaluate(() => window.results),
    examples.map(({ result }) => result.content),
  );
});

test('other arguments get a message and no result', async () => {
  const page = await playground(`snapshot="/snapshot.json" tool="add" args='{"a": 3, "b": 5}'`);
  await page.locator(part('run')).click();
  await shows(page, 'result', '8');
  await page.locator(input('/b')).fill('6');
  await page.locator(part('run')).click();
  await shows(page, 'error', 'No recording exists for add');
  assert.equal(await page.locator(part('result')).count(), 0);
});

test('it stands in only for an endpoint that cannot be reached', async () => {
  const add = (page) =>
    page.locator('mcp-playground').evaluate((element) =>
      element.callTool('add', { a: 1, b: 1 }).then(
        ({ content }) => content[0].text,
        ({ code }) => code,
      ),
    );
  assert.equal(await add(await playground('endpoint="/mcp" snapshot="/snapshot.json"')), '2');
  const page = await playground(
    `endpoint="http://127.0.0.1:${await freePort()}/mcp" snapshot="/snapshot.json"`,
  );
  await page.getByText('so this is a recording').waitFor();
  assert.equal(await add(page), 'snapshotNoRecording');
});

test('a saved tools/list answer gives the reference', async () => {
  const page = await playground('snapshot="/list.json"');
  await page.locator(toolRow('add')).click();
  await page.getByText('The first number.').waitFor();
  assert.equal(await page.locator(part('tool')).count(), demo.tools.length);
});

test('a saved answer that is only one page tells the page’s author so', async () => {
  const warnings = [];
  const page = await open('<mcp-playground snapshot="/page.json"></mcp-playground>', {
    before: (page) => page.on('console', (message) => warnings.push(message.text())),
  });
  await page.locator(toolRow('add')).waitFor();
  assert.match(warnings.join(), /page\.json has a "nextCursor"/);
});

test('a missing or newer file is named', async () => {
  await shows(await playground('snapshot="/gone.json"'), 'error', /gone\.json: HTTP 404/);
  await shows(await playground('snapshot="/newer.json"'), 'error', /format version 2/);
});

test('alone, its form comes with the note on replaying, so that Run does not move', async () => {
  const watch = () => {
    new MutationObserver(() => {
      const form = window.formRoot;
      if (form.querySelector('[part~=run]')) window.firstDrawn ??= form.textContent;
    }).observe(window.formRoot, { childList: true, subtree: true });
  };
  const page = await playground('snapshot="/snapshot.json" loading="manual" tool="add"');
  await page.locator('mcp-playground').hover();
  await page.waitForFunction(() => customElements.get('mcp-internal-form'));
  await page.locator('mcp-tool-form').evaluate((form) => (window.formRoot = form.shadowRoot));
  await page.evaluate(watch);
  await page.click(part('connect'));
  await page.waitForSelector(part('run'));
  assert.match(await page.evaluate(() => window.firstDrawn), /only its examples can be run/);
});

test('alone, it says before Run what can be replayed', async () => {
  const page = await playground('snapshot="/snapshot.json"');
  await page.click(toolRow('add'));
  await shows(page, 'note', 'only its examples can be run');
  await page.click(toolRow('count_slowly'));
  await shows(page, 'note', 'no example of this to run');
});

test('it shows before the server has answered, and a run waits for the server', async (t) => {
  const server = await startFaultServer(t, { tools: demo.tools });
  server.on('server/discover', () => {}, 1);
  server.on('tools/call', (turn) => turn.result(textResult('live')));
  const page = await playground(`endpoint="${server.url}" snapshot="/snapshot.json"`);
  await page.click(toolRow('add'));
  await page.click(part('example'));
  await page.click(part('run'));
  server.answer(await server.first('server/discover'));
  await shows(page, 'result', 'live');
  assert.doesNotMatch(await page.innerText(part('outcome')), /Recorded/);
});

for (const layout of ['', 'compact'])
  test(`it can be read without a key, which Run asks for ${layout}`, async (t) => {
    const guard = (turn) => turn.headers['x-key'] === 'a-long-enough-key' || turn.http(401);
    const server = await startFaultServer(t, { tools: demo.tools, guard });
    server.on('tools/call', (turn) =>
      turn.result(textResult(JSON.stringify(turn.params.arguments.a))),
    );
    const page = await open(`<mcp-playground endpoint="${server.url}" snapshot="/snapshot.json"
      api-key-header="X-Key" tool="add" ${layout}><a slot="key-help" href="/keys">Get a key</a></mcp-playground>`);
    await page.click(part('example'));
    await page.waitForSelector('mcp-playground:state(unauthorized)');
    assert.equal(await page.isVisible(part('api-key')), false);
    assert.equal(await page.isVisible('[slot=key-help]'), false);

    await page.click(part('run'));
    await shows(page, 'outcome', 'Waiting');
    await page.waitForSelector('[slot=key-help]');
    await page.fill(part('api-key'), 'ｔｋ_live');
    await page.keyboard.press('Enter');
    await page.waitForSelector(`${part('api-key')}:invalid`);
    await page.fill(part('api-key'), 'a-wrong-key-at-first');
    await page.keyboard.press('Enter');
    await page.waitForSelector(part('error'));
    await page.fill(part('api-key'), 'a-long-enough-key');
    await page.keyboard.press('Enter');
    await shows(page, 'result', '3');
    assert.equal(server.seen('tools/call').length, 1);
    assert.doesNotMatch(await page.innerText(part('outcome')), /Recorded/);
    assert.equal(await page.isVisible(part('server-status')), !layout);
    await page.click(`${part('sign-out')}:visible`);
    await page.waitForSelector(part('result'), { state: 'detached' });
  });

test('examples fill the forms of a live server, for prompts and templates too', async () => {
  const page = await playground('endpoint="/mcp" snapshot="/snapshot.json"');
  await page.waitForSelector('mcp-playground:state(ready)');
  for (const [list, row] of [
    ['Prompts', part('prompt')],
    ['Resources', `${part('resource')}[data-name*="{"]`],
  ]) {
    await page.getByRole('button', { name: list }).click();
    await page.click(row);
    await page.click(part('example'));
    assert.equal(await page.inputValue(part('input')), 'Mars');
    await page.click(part('run'));
    await shows(page, 'result', 'Mars');
    assert.doesNotMatch(await page.innerText(part('outcome')), /Recorded/);
  }
});
