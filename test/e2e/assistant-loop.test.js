import assert from 'node:assert/strict';
import { test } from 'node:test';
import { appOf } from '../support/app-page.js';
import { createAppServer } from '../support/app-server.js';
import { ask, callsOn, heard, openAssistant, say } from '../support/assistant-page.js';
import { call, done, paint } from '../support/conversation.js';
import { input, part, startPages } from '../support/page.js';

const pages = await startPages({ '/apps': createAppServer().handler });
const open = (...args) => openAssistant(pages, ...args);
const namesIn = ({ tools }) => tools.map((tool) => tool.function.name);

test('a proposal runs with the reader’s edits', async (t) => {
  const script = [call('add', { a: 3, b: 5 }), done];
  const { page, told } = await open(t, script, { root: 'endpoint="/mcp"' });
  await say(page, 'add 3 and 5');
  await page.fill(`${part('proposal')} ${input('/b')}`, '6');
  assert.equal(await page.locator(part('result')).count(), 0);
  await page.click(part('confirm'));
  await heard(page, done.text);
  assert.match(told(), /changed the arguments to {\\"a\\":3,\\"b\\":6}\.\\n9"/);
});

test('a call amid prose stays in sight while the reader is asked', async (t) => {
  const text = 'For red I would send: {"tool": "paint", "parameters": {"color": "red"}} Shall I?';
  const { page } = await open(t, [{ text }, done], { tools: [paint] });
  await say(page, 'What would you send?');
  await heard(page, text);
  await page.locator(part('proposal'), { hasText: 'only if you confirm' }).waitFor();
  await page.click(part('decline'));
  await heard(page, done.text);
  assert.deepEqual(await callsOn(page), []);
});

test('Stop says that a call which was sent may have run', async (t) => {
  const { page } = await open(t, [call('slow')]);
  await page.locator('mcp-playground').evaluate((playground) => {
    const execute = () => new Promise(() => (window.started = true));
    playground.registerTool({ name: 'slow', permissions: ['ui'], execute });
  });
  await say(page, 'Go');
  await page.waitForFunction(() => window.started);
  await page.click(part('stop'));
  await page.locator(part('call'), { hasText: 'may have run' }).waitFor();
});

test('an App’s tool shows its app once, whichever tool is selected', async (t) => {
  const options = { root: 'endpoint="/apps" selected="plain"', tools: [{ name: 'plain' }] };
  const { page } = await open(t, [call('show'), done], options);
  await say(page, 'Show it');
  await page.click(part('confirm'));
  await (await appOf(page)).waitForSelector('text=Ready');
  await page.locator('mcp-playground').evaluate((playground) => (playground.selected = 'show'));
  await page.locator(`mcp-result-view ${part('app')}`).waitFor();
  assert.equal(await page.locator(part('app')).count(), 1);
});

test('a retry shows its cause and its count, without the answer that broke off', async (t) => {
  const script = [{ text: 'Half an answer', events: 3, then: 'end' }, () => {}];
  const { page } = await open(t, script);
  await say(page, 'Go');
  await page.locator(part('note'), { hasText: /try 2 of 4.*broke off/ }).waitFor();
  assert.deepEqual(await page.locator(part('message')).allInnerTexts(), ['Go']);
});

test('a tool stays allowed until the reader takes that back or starts again', async (t) => {
  const script = Array(4)
    .fill([call('plain'), done])
    .flat();
  const { page } = await open(t, script, { tools: [{ name: 'plain' }] });
  const allow = async () => {
    const answer = ask(page, 'Go');
    await page.check(part('allow'));
    await page.click(part('confirm'));
    await answer;
  };
  await allow();
  await ask(page, 'Again');
  await page.getByRole('button', { name: 'Ask again before running plain' }).click();
  await allow();
  await page.getByRole('button', { name: 'New conversation' }).click();
  await say(page, 'Once more');
  await page.waitForSelector(part('confirm'));
  assert.equal((await callsOn(page)).length, 3);
});

test('a double click approves one call, not the next as well', async (t) => {
  const calls = [1, 2].map((n) => ({ name: 'plain', args: { n } }));
  const { page } = await open(t, [{ calls }, done], { tools: [{ name: 'plain' }] });
  await say(page, 'Go');
  await page.click(part('confirm'));
  await page.waitForSelector('[data-state=done]');
  await page.locator(part('confirm')).dispatchEvent('click', { detail: 2 });
  await page.click(part('decline'));
  await heard(page, done.text);
  assert.deepEqual(await callsOn(page), [['plain', { n: 1 }]]);
});

test('two servers’ tools of one name stay apart', async (t) => {
  const children =
    '<mcp-server name="one" endpoint="/mcp"></mcp-server><mcp-server name="two" endpoint="/mcp"></mcp-server>';
  const { page, bodies } = await open(t, [call('two_add', { a: 1, b: 2 })], {
    root: 'tools="add"',
    children,
  });
  await say(page, 'add');
  await page.locator(part('proposal'), { hasText: 'two/add' }).waitFor();
  assert.deepEqual(namesIn(bodies()[0]), ['one_add', 'two_add']);
});

test('trying again after a failure repeats no call', async (t) => {
  const script = [call('paint', { color: 'red' }), { status: 400, message: 'Broken' }, done];
  const { page } = await open(t, script, { tools: [paint] });
  await say(page, 'Go');
  await page.getByRole('button', { name: 'Try again' }).click();
  await heard(page, done.text);
  assert.equal((await callsOn(page)).length, 1);
});
