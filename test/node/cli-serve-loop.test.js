import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, renameSync, rmSync } from 'node:fs';
import { describe, it } from 'node:test';
import { WebSocket } from 'ws';
import { Client } from '../../dist/lib/client.js';
import { openToken } from '../../dist/lib/protocol/serve/handover.js';
import { mergeLines } from '../../dist/lib/protocol/serve/messages.js';
import { runCli, scratchFolder, scriptedServer, startServe, until } from '../support/cli.js';
import { project, sourceOf } from '../support/edited-server.js';

const socketTo = ({ origin }, token, options) =>
  new WebSocket(origin.replace('http', 'ws'), token, options);

/** What a page is told. */
async function follow(t, run) {
  const seen = { lines: [] };
  const socket = socketTo(run, run.token).on('message', (data) => {
    const { lines = [], ...rest } = JSON.parse(data);
    Object.assign(seen, rest, { lines: mergeLines(seen.lines, lines) });
  });
  t.after(() => socket.terminate());
  await until(() => seen.setup);
  return Object.assign(seen, {
    line: (pattern) => until(() => seen.lines.find(({ text }) => pattern.test(text))),
  });
}

async function call({ endpoint, headers }, name, args) {
  const client = new Client({ endpoint, headers });
  try {
    await client.connect();
    await client.listTools();
    return (await client.callTool(name, args)).content[0].text;
  } finally {
    client.close();
  }
}

const post = ({ origin, headers }, path, body) =>
  fetch(origin + path, { method: 'POST', headers, body });
const restartsOf = (run) => run.stdout.match(/^Restarting.*/gm) ?? [];
const says = (word) => `tool('say', {}, () => '${word}');`;

describe('serve --watch', { concurrency: 2 }, () => {
  it('restarts for saves, however an editor makes them, and for nothing else', async (t) => {
    const { path, save, edit, serve } = project(t, says('first'));
    const run = await serve(['--watch', '.']);
    const comesToSay = (word) => until(async () => (await call(run, 'say').catch(String)) === word);
    for (const noise of ['.git/index', 'node_modules/a/b.js', '.server.mjs.swp', 'debug.log'])
      save(noise, 'x');
    edit(says('second'));
    await comesToSay('second');
    assert.deepEqual(restartsOf(run), ['Restarting: server.mjs changed.']);

    save('server.mjs.tmp', sourceOf(says('renamed')));
    renameSync(path('server.mjs.tmp'), path('server.mjs'));
    await comesToSay('renamed');
    rmSync(path('server.mjs'));
    await until(() => run.stderr.includes('Cannot find module'));
    edit(says('back'));
    await comesToSay('back');
  });

  it('does not restart for a file that the server writes', async (t) => {
    const { edit, serve } = project(
      t,
      `tool('keep', {}, () => (fs.writeFileSync('notes.json', '[]'), process.pid));`,
    );
    const run = await serve(['--watch', '.']);
    const pid = await call(run, 'keep');
    await until(() => run.stdout.includes('No restart for notes.json'));
    assert.equal(await call(run, 'keep'), pid);

    edit(`fs.writeFileSync('started.json', String(process.pid)); ${says('started')}`);
    await until(() => run.stdout.includes('No restart for started.json'));
    assert.equal(restartsOf(run).length, 1);
  });

  it('refuses a path that is not there', async (t) => {
    const args = ['serve', '--watch', 'scr', '--', ...scriptedServer()];
    const { code, stderr } = await runCli(args, { cwd: scratchFolder(t) });
    assert.deepEqual([code, stderr], [2, 'There is no scr to watch.\n']);
  });
});

describe('what serve tells its page', { concurrency: 2 }, () => {
  it('has no secret of the environment, the command or a call', async (t) => {
    const { serve } = project(
      t,
      `tool('sign_in', { password: z.string() }, ({ password }) => {
        console.error('\\x1b[31mkey\\x1b[0m', process.env.API_KEY, process.argv[3], password, 'keyspace');
      });`,
    );
    const run = await serve([], {
      env: { API_KEY: 'planted-4f9a1c77' },
      words: ['--token', 'planted-b81d02e6'],
    });
    const seen = await follow(t, run);
    await call(run, 'sign_in', { password: 'planted-77c0ffee' });
    const { text, calls } = await seen.line(/^key/);
    assert.equal(text, 'key •••••• •••••• •••••• keyspace');
    assert.equal(calls[0].name, 'sign_in');
    assert.deepEqual(seen.status.upstream.command.words.slice(2), ['--token', 'YOUR_SECRET']);
    assert.doesNotMatch(JSON.stringify(seen), /planted/);
  });

  it('is the end of a flood', async (t) => {
    const flood = `for (let n = 1; n <= 50000; n++) console.error('line ' + n)`;
    const run = await project(t, `tool('flood', {}, () => { ${flood} });`).serve();
    const seen = await follow(t, run);
    await call(run, 'flood');
    await seen.line(/^line 50000$/);
    assert.equal((await follow(t, run)).lines.length, 2000);
  });

  it('needs the token, and its own origin', async (t) => {
    const run = await startServe(t, ['--', ...scriptedServer()]);
    for (const [token, options] of [
      [undefined, {}],
      ['0'.repeat(48), {}],
      [run.token, { origin: 'http://other.example' }],
      [run.token, { headers: { Host: 'other.example' } }],
    ]) {
      const [error] = await once(socketTo(run, token, options), 'error');
      assert.match(error.message, /403/);
    }
    const foreign = { ...run.headers, Origin: 'http://other.example' };
    for (const path of ['/restart', '/examples'])
      for (const headers of [{}, foreign])
        assert.equal((await post({ ...run, headers }, path)).status, 403);
    assert.deepEqual(restartsOf(run), []);
  });

  it('opens the token of the next run, which nothing else does', async (t) => {
    const { serve } = project(t, '');
    const first = await serve();
    const { key } = (await follow(t, first)).setup;
    await until(() => first.stdout.includes('playground is at'));
    await call(first, 'none').catch(String);
    first.child.kill();
    await first.ended;

    const second = await serve();
    assert.equal(second.origin, first.origin);
    assert.equal((await post({ ...second, headers: first.headers }, '/restart')).status, 403);
    const sealed = await (await fetch(`${second.origin}/handover?nonce=1`)).arrayBuffer();
    const { host } = new URL(second.origin);
    assert.equal(await openToken(sealed, key, { host, nonce: '1' }), second.token);
    await assert.rejects(openToken(sealed, first.token, { host, nonce: '1' }));
    await assert.rejects(openToken(sealed, key, { host, nonce: '2' }));
  });
});

it('a saved example joins what is in the file, and a broken file stays as it is', async (t) => {
  const { path, save, serve } = project(t, '');
  const run = await serve(['--examples', 'docs/examples.json']);
  const read = () => readFileSync(path('docs/examples.json'), 'utf8');
  const add = async (json) => (await post(run, '/examples', json)).text();

  await Promise.all(['a', 'b', 'a'].map((tool) => add(JSON.stringify({ tool }))));
  assert.deepEqual(
    JSON.parse(read())
      .map(({ tool }) => tool)
      .sort(),
    ['a', 'b'],
  );

  const old = '\ufeff[\r\n\t{ "tool": "a", "arguments": { "n": 1.50 }, "title": "Mine ]" }';
  save('docs/examples.json', `${old}\r\n]\r\n`);
  assert.match(await add('{"tool":"b","arguments":{"id":9007199254740993}}'), /as example 2/);
  const added =
    '{\r\n\t\t"tool": "b",\r\n\t\t"arguments": {\r\n\t\t\t"id": 9007199254740993\r\n\t\t}\r\n\t}';
  assert.equal(read(), `${old},\r\n\t${added}\r\n]\r\n`);

  const before = read();
  assert.match(await add('{"tool":"c","argumnts":{}}'), /"argumnts" is not a member/);
  assert.equal(read(), before);
  for (const [broken, message] of [
    ['[\n  { "tool": "a" },\n]', /examples\.json:2:18/],
    ['{ "tool": "a" }', /Write a list/],
  ]) {
    save('docs/examples.json', broken);
    assert.match(await add('{"tool":"c"}'), message);
    assert.equal(read(), broken);
  }
});
