import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { createDemoSite } from '../../demo/server/site.js';
import { call, converse, done, paint } from '../support/conversation.js';
import { serve } from '../support/http.js';
import { hasCorpus, requestSets, toolsOf } from '../support/shortlist-score.js';

const site = await serve(createDemoSite());
after(site.close);
const url = `${site.origin}/mcp`;
const greeting = 'What colour would you like?';
const notes = (length) => Array.from({ length }, (_, n) => ({ name: `note_${n}` }));
const namesIn = (body) => new Set(body.messages[0].content.split(/\s/));

/** The demo server, with its `tools/list` result rewritten. */
const listing = (rewrite) => ({
  url,
  async fetch(url, request) {
    const response = await fetch(url, request);
    if (!request.body?.includes('tools/list')) return response;
    const answer = JSON.parse(/{.*}/.exec(await response.text())[0]);
    answer.result.tools = rewrite(answer.result.tools);
    return Response.json(answer);
  },
});

test('the model sees at most eight tools, and can search for the rest', async (t) => {
  const script = [call('search_tools', { query: 'paint' }), call('paint', { color: 'red' }), done];
  const { ask, offered, ran } = await converse(t, script, { tools: [...notes(30), paint] });
  await ask('note: 涂成红色');
  const [before, after] = offered();
  assert.deepEqual(
    [before.length, before.includes('paint'), before[7]],
    [8, false, 'search_tools'],
  );
  assert.deepEqual([after.length, after[0]], [8, 'paint']);
  assert.equal(ran.length, 1);
});

test('with eight tools it sees them all', async (t) => {
  const tools = notes(8);
  const { ask, offered } = await converse(t, [done], { tools });
  await ask('Hello');
  assert.deepEqual(offered(), [tools.map(({ name }) => name)]);
});

test('every place is filled, first with the tools of earlier turns and of the greeting', async (t) => {
  const tools = [...notes(30), { name: 'add', permissions: ['ui'] }, paint];
  const script = [call('add'), done, done, done];
  const { ask, offered } = await converse(t, script, { tools, greeting });
  for (const text of ['add 3 and 5', 'I like rainy days', 'And sunny ones']) await ask(text);
  for (const names of offered()) {
    assert.deepEqual([names.length, ...names.slice(0, 2)], [8, 'add', 'paint']);
  }
});

test('the model is given 300 more names, and a name loads its tool', async (t) => {
  const tools = Array.from({ length: 307 }, (_, n) => ({ name: `export_a_receipt.${n}` }));
  const script = [call('search_tools', { query: 'export_a_receipt_306' }), done];
  const { ask, bodies, offered } = await converse(t, script, { servers: [listing(() => tools)] });
  await ask('Hello');
  const known = new Set([...namesIn(bodies()[0]), ...offered()[0]]);
  assert.ok(tools.every(({ name }) => known.has(name.replace('.', '_'))));
  assert.equal(offered()[1][0], 'export_a_receipt_306');
});

test('of more names than fit, the likeliest are given and the rest counted', async (t) => {
  const invoices = Array.from({ length: 20 }, (_, n) => ({ name: `invoice_${n}` }));
  const servers = [listing(() => [...notes(3000), ...invoices])];
  const { ask, bodies } = await converse(t, [done], { servers });
  await ask('An invoice');
  const [names, missing] = /query:\n(.*)\n\(and (\d+) more\)/
    .exec(bodies()[0].messages[0].content)
    .slice(1);
  assert.ok(names.length <= 6500 && names.includes('invoice_19'));
  assert.equal(7 + names.split(' ').length + Number(missing), 3020);
});

test('a tool that is called by its name alone is then shown in full', async (t) => {
  const script = [call('paint', { shade: 'red' }), done];
  const { ask, offered, ran } = await converse(t, script, { tools: [...notes(30), paint] });
  await ask('note');
  assert.deepEqual([offered().map((names) => names.includes('paint')), ran], [[false, true], []]);
});

test('a tool for apps only, or outside `tools`, is neither shown nor callable', async (t) => {
  const calls = [
    { name: 'echo', args: { message: 'x' } },
    { name: 'divide', args: { a: 1, b: 1 } },
  ];
  const hide = (tool) =>
    tool.name === 'echo' ? { ...tool, _meta: { ui: { visibility: ['app'] } } } : tool;
  const servers = [listing((tools) => tools.map(hide))];
  const chat = await converse(t, [{ calls }, done], { servers, only: 'add echo' });
  await chat.ask('echo and divide');
  assert.deepEqual(chat.offered()[0], ['add']);
  for (const { content } of chat.bodies()[1].messages.slice(-2))
    assert.match(content, /no such tool/);
});

test('with no model, the greeting makes no match, and opens its tool only for a sentence', async (t) => {
  const { ask, store } = await converse(t, undefined, { tools: [...notes(1), paint], greeting });
  const opened = [];
  for (const text of ['help', 'asdfgh', 'What can you do?', 'I like rainy days']) {
    assert.deepEqual(await ask(text), { status: 'no-model', text: '', matches: [] });
    opened.push(store.state.selected?.name);
  }
  assert.deepEqual(opened, [undefined, undefined, undefined, 'paint']);
});

test(
  'the model is shown or named a right tool for every request',
  { skip: !hasCorpus },
  async (t) => {
    const requests = requestSets.tuning();
    let inFull = 0;
    for (const server of new Set(requests.map(({ server }) => server))) {
      const own = requests.filter((request) => request.server === server);
      const servers = [listing(() => toolsOf(server))];
      const chat = await converse(t, Array(own.length).fill(done), { servers });
      for (const { request, accept } of own) {
        chat.conversation.clear();
        await chat.ask(request);
        const isShown = accept.some((name) => chat.turn().offered.includes(name));
        assert.ok(
          isShown || accept.some((name) => namesIn(chat.bodies().at(-1)).has(name)),
          request,
        );
        inFull += Number(isShown);
      }
    }
    t.diagnostic(`Shown in full for ${inFull} of ${requests.length}`);
  },
);
