import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { createDemoHandler } from '../../demo/server/mcp.js';
import { startFaultServer, textResult } from '../support/fault-server.js';
import { input, part, startPages } from '../support/page.js';
import { RUNNERS } from '../support/snippet-runners.js';

const demo = createDemoHandler();
const { open, origin } = await startPages({
  '/keyed': (request, response) =>
    /^(planted-key|YOUR_API_KEY)$/.test(request.headers['x-api-key'])
      ? demo(request, response)
      : response.writeHead(400).end(),
});

const MESSAGE = 'it\'s "quoted"\n$(echo no) `echo no` ${no} \\n 中文 😀';

async function faultServer(t, era) {
  const server = await startFaultServer(t, { era, cors: {} });
  server.on('tools/call', (turn) => turn.result(textResult(turn.params.arguments.message)));
  return { endpoint: server.url };
}

const SERVERS = {
  'the demo server': () => ({ endpoint: `${origin}/mcp` }),
  'the demo server in the older era': () => ({ endpoint: `${origin}/mcp`, protocol: '2025-06-18' }),
  'a server that wants a key': () => ({
    endpoint: `${origin}/keyed`,
    headers: { 'X-API-Key': 'planted-key' },
  }),
  'a server with sessions': (t) => faultServer(t, 'legacy'),
  'an HTTP+SSE server': (t) => faultServer(t, 'sse'),
};

for (const [name, start] of Object.entries(SERVERS)) {
  test(`each snippet repeats the call on ${name}`, async (t) => {
    const page = await open('<mcp-playground tool="echo"></mcp-playground>');
    await page
      .locator('mcp-playground')
      .evaluate((element, properties) => Object.assign(element, properties), await start(t));
    await page.fill(input('/message'), MESSAGE);
    await page.click(part('copy-as'));
    for (const [language, [command, ...args]] of Object.entries(RUNNERS)) {
      await page.getByRole('button', { name: language, exact: true }).click();
      const code = await page.locator(`${part('snippet')} ${part('text')}`).textContent();
      assert.doesNotMatch(code, /planted/);
      const { stdout } = await promisify(execFile)(command, [...args, code], { timeout: 60_000 });
      assert.ok(
        stdout.includes(`"text":${JSON.stringify(MESSAGE)}`),
        `${language} printed: ${stdout}`,
      );
    }
  });
}

test('a snippet names the key’s header before any key is given', async () => {
  const page = await open(
    '<mcp-playground endpoint="/keyed" snapshot="/snapshot.json" api-key-header="X-API-Key" tool="echo"></mcp-playground>',
  );
  await page.click(part('copy-as'));
  await page.getByRole('button', { name: 'curl', exact: true }).click();
  await page.locator(part('snippet'), { hasText: 'x-api-key: YOUR_API_KEY' }).waitFor();
});
