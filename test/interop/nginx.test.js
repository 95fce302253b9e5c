// Runs the manual's nginx recipe, with only its addresses and paths changed.
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler } from '@modelcontextprotocol/server';
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { z } from 'zod';
import { createDemoServer } from '../../demo/server/mcp.js';
import { checkout, writeFiles } from '../hosts/shell.js';
import { launchChromium } from '../support/chromium.js';
import { playground, runTool, showsResult } from '../support/client-page.js';
import { startProgram } from '../support/everything.js';
import { freePort } from '../support/http.js';
import { SCRIPT } from '../support/page.js';

const [, recipe] = /```nginx\n(.*?)```/s.exec(
  readFileSync(join(checkout, 'docs/connecting.md'), 'utf8'),
);

const folder = mkdtempSync(join(tmpdir(), 'mcp-playground-nginx-'));
symlinkSync(join(checkout, 'dist'), join(folder, 'mcp-playground'));
const browser = await launchChromium();
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

function makeCertificate(name) {
  const args = `req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout ${name}.key -out ${name}.crt`;
  execFileSync('openssl', args.split(' '), { cwd: folder, stdio: 'ignore' });
  const [key, cert] = ['key', 'crt'].map((type) => readFileSync(join(folder, `${name}.${type}`)));
  return { key, cert };
}
const trusted = makeCertificate('trusted');

/** A server that wants the key, sends no CORS headers and refuses every browser's `Origin`. */
async function startUpstream(t, certificate) {
  let finish;
  const finished = new Promise((resolve) => (finish = resolve));
  const mcp = toNodeHandler(
    createMcpHandler(() => {
      const server = createDemoServer();
      const inputSchema = z.object({ team: z.string().meta({ 'x-mcp-header': 'team_id' }) });
      server.registerTool('hold', { inputSchema }, async ({ team }, { mcpReq }) => {
        const params = { progressToken: mcpReq._meta.progressToken, progress: 1, message: 'Held' };
        await mcpReq.notify({ method: 'notifications/progress', params });
        await finished;
        return { content: [{ type: 'text', text: `Released for ${team}` }] };
      });
      return server;
    }),
  );
  const seen = [];
  const server = createServer(certificate, (request, response) => {
    const { authorization, origin } = request.headers;
    seen.push(request.headers);
    if (authorization !== 'Bearer DEMO_KEY') return response.writeHead(401).end();
    if (origin) return response.writeHead(403).end();
    response.setHeader('Set-Cookie', 'upstream=1');
    // The SDK's own header would turn nginx's buffering off, and hide a recipe that does not.
    const writeHead = response.writeHead.bind(response);
    response.writeHead = (status, headers) =>
      writeHead(status, { ...headers, 'x-accel-buffering': '' });
    return mcp(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.after(() => server.close().closeAllConnections());
  return { origin: `https://127.0.0.1:${server.address().port}`, seen, finish };
}

async function startProxy(t, certificate = trusted) {
  const upstream = await startUpstream(t, certificate);
  const port = await freePort();
  const site = recipe
    .replace('8000', `127.0.0.1:${port}`)
    .replace('/srv/docs', folder)
    .replace('https://api.example.com', upstream.origin)
    .replace('/etc/ssl/certs/ca-certificates.crt', join(folder, 'trusted.crt'));
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFiles(folder, {
    'nginx.conf': `daemon off; master_process off; pid nginx.pid; events {}
      http {
        types { text/html html; text/javascript js; }
        access_log off;
        gzip on; gzip_types *; # as many sites have, and it holds back a buffered stream
        ${temporary.map((name) => `${name}_temp_path ${name};`).join(' ')}
        ${site}
      }`,
  });
  const command = ['nginx', '-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  return { upstream, origin: await startProgram(t, command, { port }) };
}

for (const protocol of ['2026-07-28', '2025-11-25']) {
  test(`a page calls tools through it over ${protocol}, and sees progress at once`, async (t) => {
    const { origin, upstream } = await startProxy(t);
    writeFiles(folder, { 'index.html': SCRIPT + playground('/mcp', `protocol="${protocol}"`) });
    const context = await browser.newContext();
    t.after(() => context.close());
    await context.addCookies([{ name: 'docs', value: '1', url: origin }]);
    const page = await context.newPage();
    await page.goto(origin);

    await runTool(page, 'hold', { '/team': 'blue' });
    await page.getByText('Held').first().waitFor();
    upstream.finish();
    await showsResult(page, 'Released for blue');

    const sent = (name) => upstream.seen.flatMap((headers) => headers[name] ?? []);
    assert.deepEqual(sent('mcp-param-team_id'), protocol === '2026-07-28' ? ['blue'] : []);
    assert.deepEqual(sent('cookie'), []);
    assert.deepEqual(
      (await context.cookies()).map(({ name }) => name),
      ['docs'],
    );
  });
}

const statusOf = async (origin) => (await fetch(`${origin}/mcp`, { method: 'POST' })).status;

test('a flood is refused before it reaches the server', async (t) => {
  const { origin, upstream } = await startProxy(t);
  const statuses = await Promise.all(Array.from({ length: 100 }, () => statusOf(origin)));
  const passed = statuses.filter((status) => status !== 429).length;
  assert.ok(passed > 30 && passed < 100, `${passed} requests passed`);
  assert.equal(upstream.seen.length, passed);
});

test('the key does not go to a server with another certificate', async (t) => {
  const { origin, upstream } = await startProxy(t, makeCertificate('other'));
  assert.equal(await statusOf(origin), 502);
  assert.deepEqual(upstream.seen, []);
});
