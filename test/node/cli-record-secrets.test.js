import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { Client } from '../../dist/lib/client.js';
import { loadSnapshot, replay } from '../../dist/lib/protocol/snapshot/replay.js';
import { runCli, scratchFolder, scriptedServer } from '../support/cli.js';

const MASK = '••••••';
const mirror = (properties) => ({ name: 'mirror', inputSchema: { type: 'object', properties } });

/** Records one call of `mirror`, whose result repeats the request. */
async function record(t, { tools = [mirror({})], args = {}, more, env, flags = [] }) {
  const cwd = scratchFolder(t);
  writeFileSync(
    join(cwd, 'e.json'),
    JSON.stringify([{ tool: 'mirror', arguments: args, ...more }]),
  );
  const command = ['record', '-e', 'e.json', ...flags, '--', ...scriptedServer({ tools })];
  const { code, stdout, stderr } = await runCli(command, { cwd, env });
  const out = join(cwd, 'mcp-snapshot.json');
  const text = existsSync(out) ? readFileSync(out, 'utf8') : undefined;
  assert.equal(code, text ? 0 : 2, stderr);
  const snapshot = text && JSON.parse(text);
  const echo = snapshot?.examples[0].result.structuredContent.params.arguments;
  return { text, snapshot, echo, terminal: stdout + stderr };
}

describe('record and secrets', { concurrency: 3 }, () => {
  it('leaves ordinary words in lists, arguments and results', async (t) => {
    const properties = { created_at: {}, password: {}, token: { enum: ['ethereum', 'solana'] } };
    const tools = [mirror(properties), { name: 'postgres_query', description: 'In production.' }];
    const args = { token: 'ethereum', created_at: 'postgres in production', page_token: 'p-2' };
    const env = {
      DATABASE_URL: 'postgres://postgres:postgres@localhost/db',
      PGPASSWORD: 'postgres',
      SORT_KEY: 'created_at',
      AUTH_METHOD: 'password',
    };
    const { snapshot, echo } = await record(t, { tools, args, env });
    assert.deepEqual([snapshot.tools, snapshot.examples[0].arguments, echo], [tools, args, args]);
  });

  it('takes a secret argument from a variable, and names one that is not set', async (t) => {
    const example = { args: { user: 'ann' }, more: { argumentsFromEnv: { '/code': 'DOOR' } } };
    const { snapshot, echo, text } = await record(t, {
      ...example,
      env: { DOOR: 'q7-open-sesame' },
    });
    const expected = { user: 'ann', code: MASK };
    assert.deepEqual([snapshot.examples[0].arguments, echo], [expected, expected]);
    assert.doesNotMatch(text, /sesame|DOOR/);
    assert.match((await record(t, example)).terminal, /example 1: The variable DOOR is not set/);
  });

  it('masks secret arguments and their echoes, and the recording replays for any value', async (t) => {
    const tools = [mirror({ pin: { format: 'password' }, seed: { writeOnly: true } })];
    const args = {
      user: 'ann',
      password: 'hunter2',
      pin: 'hunter-pin',
      seed: 481516234242,
      secret_key: 'hunter-key',
      github_token: 'hunter-token',
      url: 'redis://ann:hunter-url@db',
    };
    const { text, terminal, echo } = await record(t, { tools, args });
    assert.doesNotMatch(text + terminal, /hunter|4815/);
    assert.match(terminal, /Masked a secret among the arguments of example 1/);
    assert.deepEqual([echo.user, echo.url], ['ann', `redis://ann:${MASK}@db`]);

    const url = `data:application/json,${encodeURIComponent(text)}`;
    const client = new Client({ endpoint: replay(await loadSnapshot(url)) });
    t.after(() => client.close());
    const own = { user: 'ann', password: 'mine', seed: 1, url: 'redis://ann:mine@db' };
    assert.ok((await client.callTool('mirror', own)).structuredContent);
    await assert.rejects(client.callTool('mirror', { ...own, user: 'bob' }), /record/);
  });

  for (const [what, name, value] of [
    ['a variable that may be a key', 'PROJECT_KEY', 'PROJ-1234'],
    ['a password that is a word', 'DB_PASSWORD', 'swordfish'],
  ]) {
    it(`stops at ${what}, and an option settles it`, async (t) => {
      const args = { note: `See ${value}.` };
      const run = (...flags) => record(t, { env: { [name]: value }, args, flags });
      const { text, terminal } = await run();
      assert.equal(text, undefined);
      assert.match(terminal, new RegExp(`example 1 at /arguments/note .* --secret ${name}`));
      assert.deepEqual((await run('--public', name)).echo, args);
      assert.deepEqual((await run('--secret', name)).echo, { note: `See ${MASK}.` });
    });
  }

  it('stops at a secret that only the result holds', async (t) => {
    const properties = { method: { writeOnly: true } };
    const tools = [{ ...mirror({}), outputSchema: { type: 'object', properties } }];
    const { terminal } = await record(t, { tools });
    assert.match(terminal, /at \/result\/structuredContent\/method .* --secret method/);
    const { text } = await record(t, { tools, flags: ['--secret', 'method'] });
    assert.match(text, /"method": "••••••"/);
  });

  it('stops where a key is part of a schema, without printing it', async (t) => {
    const tools = [mirror({ account: { default: 'hunter-key' } })];
    const { text, terminal } = await record(t, { tools, env: { API_KEY: 'hunter-key' } });
    assert.equal(text, undefined);
    assert.match(terminal, /tool "mirror" at \/inputSchema\/properties\/account\/default/);
    assert.doesNotMatch(terminal, /hunter/);
  });

  it('masks what only the author knows to be secret, and refuses a mistyped name', async (t) => {
    const given = { args: { note: 'open sesame' }, env: { PHRASE: 'sesame' } };
    const { echo } = await record(t, { ...given, flags: ['--secret', 'PHRASE'] });
    assert.equal(echo.note, `open ${MASK}`);
    const { terminal } = await record(t, { ...given, flags: ['--secret', 'PHRAZE'] });
    assert.match(terminal, /--secret phraze names no variable/);
  });
});
