import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { heard, say } from '../support/assistant-page.js';
import { runCli, scratchFolder } from '../support/cli.js';
import { runTool, showsResult } from '../support/client-page.js';
import { startFaultServer, textResult } from '../support/fault-server.js';
import { serveModel } from '../support/model-server.js';
import { input, part, startPages, toolRow } from '../support/page.js';
import { collectOutputs, recordEvents } from '../support/secret-search.js';

const { open, routes } = await startPages();

const PLANTED = { key: 'planted+key/1', token: '48151623424815', password: 'planted pass "2"' };
const ORDINARY = { key: 'production', token: 'ethereum', password: 'postgres' };

const toolsFor = ({ key }) => [
  {
    name: 'postgres_login',
    description: `Signs in to ${key}.`,
    inputSchema: {
      type: 'object',
      properties: {
        chain: { enum: ['ethereum', 'solana'], default: 'ethereum' },
        production: { type: 'string', default: 'production' },
        pin: { anyOf: [{ type: 'string', format: 'password' }, { type: 'null' }] },
        broken: { $ref: '#/$defs/Missing' },
      },
      required: ['chain', 'production'],
    },
  },
];
const argumentsFor = ({ password }) => ({
  chain: 'ethereum',
  production: 'production',
  pin: password,
});
const echoOf = ({ key, token, password }) => ({
  ...textResult(`Welcome: api_key=${key}, Bearer ${token}, ${JSON.stringify({ password })}`),
  structuredContent: { key, token: Number(token) || token, password },
});

/** A server that repeats all that it is given. */
async function startEchoingServer(t) {
  const server = await startFaultServer(t);
  server.on('tools/list', (turn) =>
    turn.result({ tools: toolsFor({ key: turn.headers['x-api-key'] }) }),
  );
  server.on('tools/call', (turn) => {
    const { 'x-api-key': key, authorization } = turn.headers;
    const token = authorization.replace('Bearer ', '');
    turn.result(echoOf({ key, token, password: turn.params.arguments.pin }));
  });
  return server;
}

/** Runs the tool as a reader and then as a model, and gathers all that the page puts out. */
async function usePage(t, server, { key, token, password }) {
  const call = { name: 'postgres_login', args: { chain: 'solana', production: 'no' } };
  const model = await serveModel('openai', [{ calls: [call] }, { text: 'All done.' }]);
  t.after(model.close);
  const page = await open(
    `<mcp-playground endpoint="${server.url}" share api-key-header="X-Api-Key" loading="manual">
      <mcp-assistant api="openai" url="${model.url}" model="small"></mcp-assistant>
    </mcp-playground>`,
    { isolated: true, before: recordEvents },
  );
  await page.locator('mcp-playground').evaluate(async (host, token) => {
    await customElements.whenDefined('mcp-playground');
    host.headers = () => ({ Authorization: `Bearer ${token}` });
    host.addEventListener('mcp-result', ({ result }) => (window.firstResult ??= result));
    await host.connect();
  }, token);
  await page.fill(part('api-key'), key);
  await page.press(part('api-key'), 'Enter');
  await page.locator(part('api-key')).waitFor({ state: 'detached' });
  await runTool(page, 'postgres_login', { '/pin': password });
  await showsResult(page, 'Welcome');
  await say(page, `Sign in with ${key}`);
  await page.click(`mcp-assistant ${part('confirm')}`);
  await heard(page, 'All done.');
  return {
    page,
    outputs: await collectOutputs(page),
    prompts: model.requests.map(({ raw }) => raw).join('\n'),
  };
}

async function record(t, server, values, ...flags) {
  const cwd = scratchFolder(t);
  const examples = [{ tool: 'postgres_login', arguments: argumentsFor(values) }];
  writeFileSync(join(cwd, 'e.json'), JSON.stringify(examples));
  const headers = ['-H', `X-Api-Key: ${values.key}`, '-H', `Authorization: Bearer ${values.token}`];
  const run = await runCli(['record', '-e', 'e.json', ...headers, ...flags, server.url], { cwd });
  assert.equal(run.code, 0, run.stderr);
  const snapshot = readFileSync(join(cwd, 'mcp-snapshot.json'), 'utf8');
  return { snapshot, terminal: run.stdout + run.stderr };
}

test('a planted key, token and password reach the server, and no output', async (t) => {
  const server = await startEchoingServer(t);
  const { page, outputs, prompts } = await usePage(t, server, PLANTED);
  const [{ headers, params }] = server.seen('tools/call');
  assert.deepEqual(
    [headers['x-api-key'], headers.authorization, params.arguments],
    [PLANTED.key, `Bearer ${PLANTED.token}`, argumentsFor(PLANTED)],
  );
  for (const sign of ['mcp-call', 'mcp-message', 'curl', 'mcp-playground=%7B', 'history-entry'])
    assert.ok(outputs.includes(sign), sign);
  assert.match(prompts, /Welcome/);
  for (const note of ['that the server repeated', 'in what you copy', 'Copied, without secrets'])
    await page.getByText(note).first().waitFor();

  // The list is shown as it came, and the reader's own field holds what was typed into it.
  const shown = outputs
    .replace(/(?<!"description": ?")Signs in to planted\+key\/1/g, '')
    .replaceAll(`\n${PLANTED.password}\n`, '\n');
  const all = { shown, prompts, ...(await record(t, server, PLANTED)) };
  for (const [name, text] of Object.entries(all))
    assert.deepEqual(text.match(/.{0,80}(planted|4815162342).{0,20}/g), null, name);
});

test('ordinary words in the same places change no list, argument or result', async (t) => {
  const server = await startEchoingServer(t);
  const { page, prompts } = await usePage(t, server, ORDINARY);
  const [tools, result] = await page
    .locator('mcp-playground')
    .evaluate((host) => [
      host.store.state.catalogue.tool.map((entry) => entry.definition),
      window.firstResult,
    ]);
  assert.deepEqual(tools, toolsFor(ORDINARY));
  assert.deepEqual(server.seen('tools/call')[0].params.arguments, argumentsFor(ORDINARY));
  assert.deepEqual(result, { resultType: 'complete', ...echoOf(ORDINARY) });
  assert.match(prompts, /Sign in with production[^]*api_key=production, Bearer ethereum/);

  const recorded = JSON.parse((await record(t, server, ORDINARY)).snapshot);
  assert.deepEqual(recorded.tools, toolsFor(ORDINARY));
  assert.deepEqual(recorded.examples[0].arguments, { ...argumentsFor(ORDINARY), pin: '••••••' });
  const flags = ['pin', 'X-Api-Key', 'Authorization'].flatMap((name) => ['--public', name]);
  const { examples } = JSON.parse((await record(t, server, ORDINARY, ...flags)).snapshot);
  assert.deepEqual(examples[0].result, echoOf(ORDINARY));
});

test('a recording with a masked argument replays, and its mask goes to no live server', async (t) => {
  const server = await startEchoingServer(t);
  const { snapshot } = await record(t, server, PLANTED);
  routes['/masked.json'] = (_, response) => response.end(snapshot);
  const recorded = await open('<mcp-playground snapshot="/masked.json"></mcp-playground>');
  await recorded.click(toolRow('postgres_login'));
  await recorded.click(part('example'));
  await recorded.click(part('run'));
  await showsResult(recorded, 'Welcome');

  const live = await open(`<mcp-playground endpoint="${server.url}"></mcp-playground>`);
  await runTool(live, 'postgres_login', { '/pin': await recorded.inputValue(input('/pin')) });
  await live.getByText('holds only the mask of a secret').waitFor();
  assert.equal(server.seen('tools/call').length, 1);
});
