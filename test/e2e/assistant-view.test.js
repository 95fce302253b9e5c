import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadAxe } from '../support/axe.js';
import {
  ask,
  callsOn,
  heard,
  openAssistant,
  registerTools,
  say,
} from '../support/assistant-page.js';
import { API_NAMES, serveModel } from '../support/model-server.js';
import { input, part, startPages } from '../support/page.js';

const pages = await startPages();
const open = (...args) => openAssistant(pages, ...args);
const done = { text: 'All done.' };
const KEY = 'sk-reader-0123456789';
const panelColour = (page) => page.locator('#panel').evaluate(({ style }) => style.backgroundColor);

test('with no model, the demo says so and opens the best match', async () => {
  const page = await pages.visit('/assistant.html');
  for (const [text, pointer] of [
    ['I like rainy days', '/color'],
    ['add 3 and 5', '/a'],
    ['换个主题', '/color'],
  ]) {
    await say(page, text);
    assert.equal(await page.inputValue(input(pointer)), '');
  }
  assert.match(
    await page.textContent(part('model')),
    /No model is connected[^]*<mcp-assistant api=/,
  );
  assert.equal(await page.locator(part('message')).count(), 4);
});

test('with no model, a button leads to the form, and a stray word matches nothing', async () => {
  const page = await pages.visit('/assistant.html', { viewport: { width: 400, height: 400 } });
  await say(page, 'asdfgh');
  await page.locator(part('note'), { hasText: /no tool matches these words\.$/ }).waitFor();
  await say(page, 'add 3 and 5');
  await page.getByRole('button', { name: 'Show the form of add' }).click();
  const field = await page.waitForSelector(`${input('/a')}:focus`);
  const { y, height } = await field.boundingBox();
  assert.ok(y >= 0 && y + height <= 400);
});

test('the demo paints its panel with colours only, five times a minute', async (t) => {
  const colours = ['url(/x)', 'inherit', 'red', 'green', 'teal', '#a7c7e7', 'black'];
  const calls = colours.map((color) => ({ name: 'set_background_color', args: { color } }));
  const model = await serveModel('openai', [{ calls }, done]);
  t.after(model.close);
  const page = await pages.visit('/assistant.html');
  await page.getByLabel('URL').fill(model.url);
  await page.getByRole('button', { name: 'Use this model' }).click();
  await say(page, 'I like rainy days');
  await heard(page, done.text);
  assert.equal(await panelColour(page), 'rgb(167, 199, 231)');
  assert.match(
    model.requests[1].raw,
    /must match the pattern.*not a CSS colour name.*Try again in \d+ s/,
  );
});

test('text shows while it streams, and Stop ends the request', async (t) => {
  const { page, model } = await open(t, [
    { text: 'Once upon a time', events: 3, then: 'hang' },
    done,
  ]);
  await say(page, 'A story');
  await heard(page, 'Once upon');
  await say(page, 'Not yet');
  const aborted = page.waitForEvent('requestfailed');
  await page.click(part('stop'));
  await aborted;
  assert.equal(await page.inputValue(part('ask')), 'Not yet');
  await page.keyboard.press('Enter');
  await heard(page, done.text);
  assert.equal(model.requests.length, 2);
});

test('Stop withdraws a proposal, and the conversation can go on', async (t) => {
  const script = [{ calls: [{ name: 'plain' }, { name: 'plain' }] }, done];
  const { page } = await open(t, script, { api: 'anthropic', tools: [{ name: 'plain' }] });
  await say(page, 'Go');
  await page.waitForSelector(part('confirm'));
  await page.click(part('stop'));
  assert.equal((await ask(page, 'Never mind')).text, done.text);
  assert.deepEqual([await callsOn(page), await page.locator(part('confirm')).count()], [[], 0]);
});

test('Enter sends nothing during a composition, or with Shift', async (t) => {
  const { page, bodies } = await open(t, [done]);
  await page.fill(part('ask'), '背景');
  await page.dispatchEvent(part('ask'), 'keydown', { key: 'Enter', isComposing: true });
  await page.dispatchEvent(part('ask'), 'keydown', { key: 'Enter', keyCode: 229 });
  await page.keyboard.press('Shift+Enter');
  await page.keyboard.type('blue\n');
  await heard(page, done.text);
  assert.deepEqual(
    bodies().map(({ messages }) => messages[1].content),
    ['背景\nblue'],
  );
});

for (const api of API_NAMES) {
  test(`${api}: the reader’s key goes only into a header for its own URL`, async (t) => {
    const { page, model } = await open(t, [done, done], { api, key: KEY });
    await say(page, 'Hello');
    await page.fill(part('api-key'), ` ${KEY} `);
    await page.keyboard.press('Enter');
    await heard(page, done.text);
    await ask(page, `Is ${KEY} my key?`);
    assert.ok(model.requests.every(({ raw }) => !raw.includes(KEY)));
    assert.equal(await page.getByText(KEY).count(), 0);

    const other = await serveModel(api, [done]);
    t.after(other.close);
    await page.locator('mcp-assistant').evaluate((element, url) => (element.url = url), other.url);
    assert.equal((await ask(page, 'Hello')).text, done.text);
    assert.ok(!JSON.stringify(other.requests).includes(KEY));
  });
}

test('a password typed into a proposal stays from the model', async (t) => {
  const inputSchema = { properties: { password: { type: 'string', format: 'password' } } };
  const { page, model } = await open(t, [{ calls: [{ name: 'login' }] }, done], {
    tools: [{ name: 'login', inputSchema }],
  });
  await say(page, 'Log in');
  await page.fill(input('/password'), 'correct horse battery');
  await page.click(part('confirm'));
  await heard(page, done.text);
  assert.deepEqual(await callsOn(page), [['login', { password: 'correct horse battery' }]]);
  assert.doesNotMatch(model.requests[1].raw, /correct|horse/);
});

test('the page’s adapter gets the instructions, context and display, and no more', async () => {
  const page = await pages.open(
    '<p>Private text</p><mcp-playground><mcp-assistant instructions="Be kind."></mcp-assistant></mcp-playground>',
    { viewport: { width: 500, height: 400 } },
  );
  await page.locator('mcp-assistant').evaluate((element) => {
    element.style.colorScheme = 'dark';
    element.context = async () => ({ likes: 'rain' });
    element.adapter = (request) => JSON.stringify(request);
  });
  const { text } = await ask(page, 'Hello');
  assert.match(
    JSON.parse(text).system,
    /Be kind.*"dark".*"width":500,"height":400.*"likes":"rain"}$/s,
  );
  assert.doesNotMatch(text, /Private|Test|127\.0/);
});

test('a model’s markup stays text', async (t) => {
  const text =
    '**Hi** <img src=/x onerror=alert(1)> [a](javascript:alert(1)) ![b](http://127.0.0.1/y)';
  const { page } = await open(t, [{ text }]);
  await ask(page, '<b>Hello</b>');
  await page.waitForSelector(`${part('message')} strong`);
  assert.equal(await page.locator(`${part('message')} :is(img, b, [href^=javascript])`).count(), 0);
});

test('in a layout with no result view, the assistant shows a server’s question', async (t) => {
  const options = { root: 'endpoint="/mcp"', children: '<mcp-tool-list></mcp-tool-list>' };
  const { page } = await open(t, [{ calls: [{ name: 'order_tea' }] }, done], options);
  await say(page, 'Tea, please');
  await page.click(part('confirm'));
  await page.click(`${part('question')} ${part('decline')}`);
  await heard(page, done.text);
});

test('a long conversation keeps its latest turns, and follows the newest', async () => {
  const page = await pages.open('<mcp-playground><mcp-assistant></mcp-assistant></mcp-playground>');
  await registerTools(page, [{ name: 'plain' }]);
  await page.locator('mcp-assistant').evaluate(async (element) => {
    element.adapter = ({ messages }) => `Answer to ${messages.at(-1).text}`;
    for (let n = 1; n <= 60; n++) await element.ask(`message ${n}`);
  });
  await page.getByText('Older messages dropped: 10').waitFor();
  assert.equal(await page.locator(part('message-reader')).count(), 50);
  await page.waitForFunction(
    (box) => box.scrollHeight - box.scrollTop - box.clientHeight < 2,
    await page.$(part('transcript')),
  );
});

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing in a ${colorScheme} conversation, which fits 320 px`, async (t) => {
    const add = (args) => ({ text: 'Adding.', calls: [{ name: 'add', args }] });
    const model = await serveModel('openai', [add({}), add({ a: 3, b: 5 })]);
    t.after(model.close);
    const page = await pages.visit('/assistant.html', {
      colorScheme,
      viewport: { width: 320, height: 2000 },
    });
    await page.locator('mcp-assistant').evaluate((element, url) => (element.url = url), model.url);
    await say(page, 'add 3 and 5');
    await page.waitForSelector(part('confirm'));
    await page.click(`${part('model')} summary`);
    await page.getByText('Tools that match').click();
    await page.getByText('What was sent').click();
    await page.waitForSelector(`${part('shortlist')} ${part('text')}`);
    assert.match(await page.textContent(part('shortlist')), /add\s+\d+%\s+Words: add[^]*"system"/);
    await loadAxe(page);
    assert.deepEqual((await page.evaluate(() => window.axe.run())).violations, []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  });
}
