import assert from 'node:assert/strict';
import { test } from 'node:test';
import { currentRun } from '../../dist/lib/store/state.js';
import { ECHO, startFaultServer, textResult, toolNamed } from '../support/fault-server.js';
import { connectedStore, createStore } from '../support/playground-store.js';

const ERASE = toolNamed('erase', { annotations: { destructiveHint: true } });
const READER = { origin: 'reader' };

async function start(t, settings, options) {
  const server = await startFaultServer(t, { tools: [ECHO, ERASE], ...options });
  return { server, ...(await connectedStore(t, { url: server.url, ...settings })) };
}

const states = ({ state }) =>
  state.runs.map(({ state, mayHaveRun }) => state + (mayHaveRun ? '?' : ''));
const draftText = ({ state }) => JSON.stringify(state.drafts.get(state.selected.key) ?? null);

test('a call hands back its run, which is plain data', async (t) => {
  const { store, heard } = await start(t);
  const call = store.call('echo', { message: 'hi' }, READER);
  assert.equal((await call.result).content[0].text, 'hi');
  assert.deepEqual(store.state.runs, [call.run]);
  assert.deepEqual(
    [call.run.id, call.run.state, call.run.args],
    [call.id, 'done', { message: 'hi' }],
  );
  await assert.rejects(store.call('echo', { message: 5 }, READER).result, {
    code: 'invalidArguments',
  });
  assert.deepEqual(structuredClone(store.state.runs), store.state.runs);
  assert.deepEqual([heard.call.length, heard.result.length, heard.error.length], [1, 1, 1]);
});

test('a snapshot never changes once it is published', async (t) => {
  const { store, entry } = await start(t);
  const before = store.state;
  store.select('echo');
  store.fill({ message: 'a' });
  await store.call(entry('echo'), {}, READER).result;
  assert.deepEqual([before.selected, before.drafts.size, before.runs], [undefined, 0, []]);
});

test('a server in a snapshot is plain data, and stays as it was', async (t) => {
  const { store, server } = await start(t);
  const before = store.state.servers;
  const copy = structuredClone(before);
  assert.deepEqual([copy[0].status, copy[0].url], ['ready', server.url]);
  store.servers.disconnect();
  assert.deepEqual(before, copy);
  assert.equal(store.state.servers[0].status, 'idle');
});

test('keys are the same in another load of the page, and hold no secret', async (t) => {
  const server = await startFaultServer(t);
  const keys = [];
  for (const key of ['planted-one', 'planted-two'])
    keys.push((await connectedStore(t, { url: `${server.url}?api_key=${key}` })).entry('echo').key);
  assert.equal(keys[0], keys[1]);
  assert.doesNotMatch(keys[0], /planted/);
});

test('arguments wait for their tool, and fill it once', async (t) => {
  const server = await startFaultServer(t, { tools: [ECHO, ERASE] });
  const { store, set } = createStore(t, {
    url: server.url,
    selected: 'echo',
    args: '{"message":"given"}',
  });
  await store.connect();
  assert.match(draftText(store), /given/);
  store.fill({ message: 'typed' });
  set({});
  store.servers.disconnect();
  await store.connect();
  assert.match(draftText(store), /typed/);
  set({ selected: 'erase' });
  assert.equal(draftText(store), 'null');
});

test('arguments for a missing tool do not go to the next', async (t) => {
  const { store } = await start(t, { selected: 'gone', args: '{"message":"given"}' });
  assert.equal(store.state.selectionError.code, 'unknownTool');
  store.select('echo');
  assert.deepEqual([store.state.selectionError, draftText(store)], [undefined, 'null']);
});

test('a draft and a history stay with their endpoint', async (t) => {
  const { store, set, entry, server } = await start(t);
  const other = await startFaultServer(t);
  store.select(entry('echo'));
  store.fill({ message: 'for the first' });
  await store.call('echo', {}, READER).result;
  set({ url: other.url });
  await store.connect();
  assert.deepEqual(
    [store.state.selected.name, draftText(store), store.state.runs],
    ['echo', 'null', []],
  );
  set({ url: server.url });
  await store.connect();
  assert.match(draftText(store), /for the first/);
});

test('each way in which a call ends is a run that says so', async (t) => {
  const { store, server } = await start(t, { selected: 'erase' });
  await store.call('erase', {}, { ...READER, confirm: async () => true }).result;
  await assert.rejects(store.call('erase', {}, { ...READER, confirm: async () => false }).result, {
    name: 'AbortError',
  });
  assert.equal(currentRun(store.state).state, 'declined');
  for (const message of [1, 2])
    await assert.rejects(store.call('echo', { message }, READER).result);

  server.on('tools/call', () => {});
  for (const end of [
    ({ id }) => store.cancel(id),
    (_, turn) => turn.cut(),
    () => store.servers.disconnect(),
  ]) {
    const call = store.call('echo', {}, READER);
    end(call, await server.next('tools/call'));
    await assert.rejects(call.result);
  }
  assert.deepEqual(states(store), [
    'done',
    'declined',
    'refused',
    'cancelled?',
    'failed?',
    'cancelled?',
  ]);
  assert.equal(server.seen('tools/call').length, 4);
});

test('changed headers keep the selection, and say that a running call may have run', async (t) => {
  const { store, set, server } = await start(t, { selected: 'echo', headers: { 'X-User': 'a' } });
  server.on('tools/call', () => {}, 1);
  const call = store.call('echo', {}, READER);
  await server.next('tools/call');
  const selections = new Set();
  store.subscribe(() => selections.add(store.state.selected?.name));
  set({ headers: { 'X-User': 'b' } });
  const next = store.call(store.state.selected, {}, READER);
  await assert.rejects(call.result, { code: 'closed', message: /may have run/ });
  await next.result;
  assert.deepEqual(
    [[...selections], server.seen('tools/call')[1].headers['x-user']],
    [['echo'], 'b'],
  );
});

for (const changes of ['both', 'one']) {
  test(`a new headers function for ${changes} of two playgrounds lets a call finish`, async (t) => {
    const headers = () => ({ 'X-Render': '1' });
    const first = await start(t, { headers });
    const { server } = first;
    const second = await connectedStore(t, { url: server.url, headers });
    server.on('tools/call', () => {}, 1);
    const call = first.store.call('echo', {}, READER);
    const turn = await server.next('tools/call');
    const fresh = { headers: () => ({ 'X-Render': '2' }) };
    first.set(fresh);
    if (changes === 'both') second.set(fresh);
    for (const { store } of [first, second]) await store.call('echo', {}, READER).result;
    turn.result(textResult('late'));
    assert.equal((await call.result).content[0].text, 'late');
    assert.deepEqual(
      [
        server.seen('tools/call').map(({ headers }) => headers['x-render']),
        server.seen('server/discover').length,
      ],
      changes === 'both' ? [['1', '2', '2'], 1] : [['1', '2', '1'], 2],
    );
  });
}

test('a question is answered through the store', async (t) => {
  const { store, server } = await start(t, {}, { era: 'legacy' });
  server.on('tools/call', async (turn) => {
    const { result } = await turn.ask('elicitation/create', {
      message: 'Sure?',
      requestedSchema: {},
    });
    turn.result(textResult(result.action));
  });
  const call = store.call('echo', {}, READER);
  await store.until(() => call.run?.questions.length);
  store.answer(call.run.questions[0].id, { action: 'decline' });
  assert.equal((await call.result).content[0].text, 'decline');
});

test('a run keeps a bounded part of its log, which counts towards the history', async (t) => {
  const { store, server } = await start(t);
  server.on('tools/call', async (turn) => {
    for (let count = 0; count < 210; count++)
      await turn.send({
        method: 'notifications/message',
        params: { level: 'info', data: 'x'.repeat(30_000) },
      });
    turn.result(textResult('done'));
  });
  const call = store.call('echo', {}, READER);
  await call.result;
  const { logs, droppedLogs, size } = call.run;
  assert.deepEqual([logs.length, droppedLogs, logs[0].text.length], [200, 10, 20_001]);
  assert.ok(size > 200 * 20_000 && size < 201 * 20_001, `${size}`);
});

test('a reopened run shows until the next call', async (t) => {
  const { store, entry } = await start(t);
  const first = store.call('echo', {}, READER);
  await first.result;
  await store.call('echo', {}, READER).result;
  store.select(entry('echo'), first.id);
  assert.equal(currentRun(store.state).id, first.id);
  const third = store.call('echo', {}, READER);
  await third.result;
  assert.equal(currentRun(store.state).id, third.id);
});
