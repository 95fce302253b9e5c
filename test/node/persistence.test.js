import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { beforeEach, test } from 'node:test';
import { stringifyJson } from '../../dist/lib/base/json.js';
import { ExactNumber } from '../../dist/lib/base/values.js';
import { FormModel } from '../../dist/lib/schema/draft/form-model.js';
import { signOut } from '../../dist/lib/store/connection/sign-in.js';
import { Persistence } from '../../dist/lib/store/persistence/persistence.js';
import { ECHO, startFaultServer, textResult, toolNamed } from '../support/fault-server.js';
import { createStore } from '../support/playground-store.js';

const READER = { origin: 'reader' };
const PASSWORD = { type: 'string', format: 'password' };
const LOGIN = toolNamed('login', {
  inputSchema: {
    type: 'object',
    properties: {
      note: { type: 'string' },
      id: { type: 'number' },
      pin: PASSWORD,
      api_key: { type: 'string' },
      vault: { type: 'object', writeOnly: true },
      pins: { type: 'array', items: PASSWORD },
      pair: { type: 'array', prefixItems: [{ type: 'string' }, PASSWORD] },
      headers: { type: 'array', items: { properties: { name: {}, value: { type: 'string' } } } },
      env: { type: 'object', additionalProperties: { type: 'string' } },
      free: {},
    },
  },
});

/** A tab's storage, which holds `quota` characters. */
function installStorage(quota = 5e6) {
  const items = Object.create({
    getItem: (name) => items[name] ?? null,
    removeItem: (name) => delete items[name],
    setItem(name, value) {
      if (
        Object.entries({ ...items, [name]: value })
          .flat()
          .join('').length > quota
      )
        throw new DOMException('Full', 'QuotaExceededError');
      items[name] = value;
    },
  });
  Object.defineProperty(globalThis, 'sessionStorage', { value: items, configurable: true });
}
beforeEach(() => installStorage());
const stored = () => Object.entries(sessionStorage).flat().join('');
const leaks = () => stored().match(/.{0,40}planted/g) ?? [];

/** One load of a page. */
async function load(t, settings, { page = 'page', box = 'box' } = {}) {
  const created = createStore(t, { ...settings });
  const { store, entry } = created;
  const persistence = new Persistence(store, page, box);
  store.subscribe(() => persistence.restore());
  persistence.restore();
  await store.connect();
  const model = (name) =>
    new FormModel(entry(name).definition.inputSchema, store.state.drafts.get(entry(name).key));
  return { ...created, model, save: () => persistence.save() };
}

async function start(t, more) {
  const server = await startFaultServer(t, { tools: [ECHO, LOGIN] });
  const settings = { url: server.url, ...more };
  const first = await load(t, settings);
  const reload = (changes, place) => {
    // As when the element leaves its page.
    first.store.servers.disconnect();
    first.save();
    return load(t, { ...settings, ...changes }, place);
  };
  return { server, reload, ...first };
}

test('the selection, drafts and runs come back, with every digit', async (t) => {
  const { server, store, entry, reload } = await start(t);
  server.on('tools/call', ({ message, response }) => {
    response.writeHead(200, { 'Content-Type': 'application/json' });
    const result = '{"content":[],"structuredContent":{"n":12345678901234567891}}';
    response.end(`{"jsonrpc":"2.0","id":${JSON.stringify(message.id)},"result":${result}}`);
  });
  const call = store.call('login', { id: new ExactNumber('6.0') }, READER);
  await call.result;
  store.select(entry('login'), call.id);
  store.fill('{"id": 12345678901234567890}');
  const next = await reload();
  const { selected, selection, runs } = next.store.state;
  assert.deepEqual([selected.name, selection.runId], ['login', call.id]);
  assert.equal(stringifyJson(next.model('login').read().value), '{"id":12345678901234567890}');
  assert.equal(
    stringifyJson(runs.map(({ args, result }) => [args, result.structuredContent])),
    '[[{"id":6.0},{"n":12345678901234567891}]]',
  );
  assert.equal(server.seen('tools/call').length, 1);
});

const headers = { 'X-API-Key': 'planted-key-2' };
const SECRET_ARGUMENTS = {
  note: 'again planted-pin-1',
  id: 7,
  pin: 'planted-pin-1',
  api_key: 'planted',
  vault: { 'planted-name': 'planted' },
  pins: ['planted'],
  pair: ['ada', 'planted'],
  headers: [{ name: 'Authorization', value: 'planted' }],
  env: {
    DB_PASSWORD: 'planted',
    DSN: 'postgres://ada:planted@db/x',
    COPY: 'planted-key-2',
    A: 'b',
  },
  free: { deep: [{ password: 'planted', port: 1 }] },
};

for (const [form, toDraft] of Object.entries({
  given: ({ schema }) => ({ schema, given: JSON.stringify(SECRET_ARGUMENTS) }),
  fields: ({ draft }) => draft,
  'the JSON mode': (model) => model.asJson(),
})) {
  test(`no secret is stored from ${form}, and no mask comes back`, async (t) => {
    const { store, entry, model, reload } = await start(t, { headers });
    store.fill(SECRET_ARGUMENTS, entry('login'));
    store.edit(entry('login'), toDraft(model('login')));
    const next = await reload();
    assert.deepEqual(leaks(), []);
    assert.doesNotMatch(stored(), /•/);
    const { id, pair, env, free } = next.model('login').read().value;
    assert.deepEqual([id, pair, env, free], [7, ['ada'], { A: 'b' }, { deep: [{ port: 1 }] }]);
  });
}

test('nor from what the form hides, or from JSON that is half typed', async (t) => {
  const { store, entry, save, reload } = await start(t);
  const hidden = { fixed: 'null', otherJson: { 1: '{"password":"planted"}' } };
  for (const [name, draft] of [
    [
      'login',
      { fields: { members: { free: hidden, api_key: { fixed: 'null', text: 'planted' } } } },
    ],
    ['login', { json: '{"note": "a, "pin": "planted' }],
    ['login', { json: '{"pin": "planted", "pin": ""}' }],
    ['login', { json: '[{"pin": "planted"}]' }],
    ['echo', { json: '{api_key: planted' }],
    ['echo', { json: '{"message": "https://ada:planted@host' }],
  ]) {
    store.edit(entry(name), draft);
    save();
    assert.deepEqual(leaks(), []);
  }
  store.edit(entry('echo'), { json: '{"message": "half' });
  assert.equal((await reload()).model('echo').draft.json, '{"message": "half');
});

test('a run keeps no secret that was sent, refused, echoed or issued', async (t) => {
  const { server, store, entry, reload } = await start(t, { headers });
  server.on('tools/call', (turn) =>
    turn.result({
      content: [
        { type: 'text', text: 'password=planted, and planted-token-3' },
        { type: 'text', text: '{"user": "ada", "refresh_token": "planted"}' },
      ],
      structuredContent: { access_token: 'planted-token-3', page_token: 'abc123xyz' },
    }),
  );
  await store.call('login', { id: 1, pin: 'planted' }, READER).result;
  store.skip(entry('login'), SECRET_ARGUMENTS, 'reader', new Error('Bad: planted-pin-1'));
  const [sent] = (await reload()).store.state.runs;
  assert.deepEqual(leaks(), []);
  assert.deepEqual(
    [sent.args, sent.lacksArguments, sent.masked, sent.result.structuredContent.page_token],
    [{ id: 1 }, true, true, 'abc123xyz'],
  );
});

test('a value that turns out to be a secret leaves what was stored before', async (t) => {
  const { store, entry, save, reload } = await start(t);
  store.fill({ message: 'planted-later-4' }, entry('echo'));
  await store.call('echo', { message: 'planted-later-4' }, READER).result;
  save();
  assert.match(stored(), /planted/);
  await store.call('login', { pin: 'planted-later-4' }, READER).result;
  assert.equal((await reload()).store.state.runs.length, 2);
  assert.deepEqual(leaks(), []);
});

test('a call that was under way may have run', async (t) => {
  const { server, store, reload } = await start(t);
  server.on('tools/call', () => {});
  store.call('echo', {}, READER);
  await server.first('tools/call');
  const [run] = (await reload()).store.state.runs;
  assert.deepEqual([run.state, run.mayHaveRun], ['cancelled', true]);
});

test('signing out forgets that server’s runs on every page, and no other’s', async (t) => {
  const [mine, other] = [await start(t), await start(t)];
  await mine.store.call('echo', { message: 'private' }, READER).result;
  await other.store.call('echo', { message: 'unrelated' }, READER).result;
  other.save();
  const elsewhere = await mine.reload({}, { page: 'another' });
  assert.deepEqual(elsewhere.store.state.runs, []);
  assert.match(stored(), /private/);
  signOut(elsewhere.store, elsewhere.store.state.servers[0].key);
  assert.doesNotMatch(stored(), /private/);
  assert.match(stored(), /unrelated/);
});

test('what the reader typed wins over the page’s arguments, and the rest follows the page', async (t) => {
  const { store, entry, reload } = await start(t, { selected: 'echo', args: '{"message":"a"}' });
  const changed = { args: '{"message":"b"}' };
  assert.deepEqual((await reload(changed)).model('echo').read().value, { message: 'b' });
  await store.connect();
  store.select(entry('login'));
  const next = await reload(changed);
  assert.deepEqual(
    [next.store.state.selected.name, next.model('login').read().value],
    ['login', {}],
  );
  await store.connect();
  store.edit(entry('echo'), { fields: { members: { message: { text: 'typed' } } } });
  assert.deepEqual((await reload(changed)).model('echo').read().value, { message: 'typed' });
});

test('a draft follows a changed schema, and a field that became a password leaves the storage', async (t) => {
  const { server, store, entry, model, reload } = await start(t);
  store.fill({ note: 'planted', id: 5 }, entry('login'));
  store.edit(entry('login'), model('login').draft);
  const properties = { id: { type: 'string' }, note: PASSWORD };
  server.tools = [toolNamed('login', { inputSchema: { type: 'object', properties } })];
  const next = await reload();
  assert.equal(next.model('login').read().value.note, 'planted');
  assert.equal(String(next.model('login').read().value.id), '5');
  next.save();
  assert.deepEqual(leaks(), []);
});

for (const [quota, kept] of [
  [5e6, 3],
  [5e5, 1],
  [1e4, 0],
]) {
  test(`with room for ${quota} characters, the oldest results give way`, async (t) => {
    installStorage(quota);
    const { server, store, entry, reload } = await start(t);
    server.on('tools/call', (turn) =>
      turn.result(textResult('x'.repeat(turn.params.arguments.id))),
    );
    store.fill({ message: 'typed' }, entry('echo'));
    for (const id of [4e5, 4e5, 4e5, 4e5, 6e6]) await store.call('login', { id }, READER).result;
    const next = await reload();
    assert.deepEqual(
      next.store.state.runs.map(({ lacksResult }) => lacksResult),
      [...[3, 2, 1, 0].map((age) => age >= kept), true],
    );
    assert.deepEqual(next.model('echo').read().value, { message: 'typed' });
  });
}

test('a picked file costs neither the other fields nor the run', async (t) => {
  const { store, entry, model, reload } = await start(t);
  const args = { note: 'x'.repeat(1e6), id: 5 };
  store.fill(args, entry('login'));
  store.edit(entry('login'), model('login').draft);
  store.skip(entry('login'), args, 'reader');
  const next = await reload();
  const [run] = next.store.state.runs;
  assert.deepEqual(
    [next.model('login').read().value, run.args, run.lacksArguments],
    [{ id: 5 }, { id: 5 }, true],
  );
});

test('damaged items and those of a newer version are ignored', async (t) => {
  const { server, store, entry, save } = await start(t);
  store.select(entry('echo'));
  store.fill({ message: 'a' });
  await store.call('echo', {}, READER).result;
  save();
  const items = Object.entries(sessionStorage);
  for (const damage of [
    (name, text) => [name, text.slice(0, -3)],
    (name, text) => [name, text.replace(/:"/, ':"x')],
    (name) => [name, 'null'],
    (name, text) => [name.slice(0, -2), text],
    (name, text) => [name.replace(':1:', ':2:'), text],
  ]) {
    installStorage();
    for (const item of items) sessionStorage.setItem(...damage(...item));
    const { selected, drafts, runs } = (await load(t, { url: server.url })).store.state;
    assert.deepEqual([selected, drafts.size, runs], [undefined, 0, []]);
  }
});

// The fixture is what version 1 stored, and must open in every later release. Never update it.
test('items of version 1 open', async (t) => {
  const file = new URL('../fixtures/persist-1.json', import.meta.url);
  const { store } = createStore(t);
  store.pageTools.register({ ...LOGIN, execute: () => 'done' });
  await store.until(() => store.state.catalogue.tool.length);
  Object.assign(sessionStorage, JSON.parse(readFileSync(file, 'utf8')));
  new Persistence(store, 'page', 'box').restore();
  const { selected, drafts, runs } = store.state;
  const { value } = new FormModel(LOGIN.inputSchema, drafts.get(selected.key)).read();
  assert.equal(
    stringifyJson([value, ...runs.map(({ state, args, result }) => [state, args, result.content])]),
    '[{"note":"中","id":12345678901234567890},["done",{"id":6.0},[{"type":"text","text":"done"}]]]',
  );
});
