import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { playground, reaches, runTool, shownFailure, showsResult } from '../support/client-page.js';
import { startPublicSite } from '../support/client-site.js';
import { startFaultServer, toolNamed } from '../support/fault-server.js';
import { part, SCRIPT, startPages, STRICT_CSP } from '../support/page.js';

const { open, origin } = await startPages();
// The browser takes this site for a public, secure one.
const site = await startPublicSite((port) => [
  `--ip-address-space-overrides=127.0.0.1:${port}=public`,
  `--unsafely-treat-insecure-origin-as-secure=http://docs.test:${port}`,
]);

const answers = (...answer) => ({ guard: (turn) => turn.http(...answer) });
const HTML = { 'Content-Type': 'text/html' };
const CORS_FIX = new RegExp(`^Access-Control-Allow-Origin: ${origin}\n`);
const EXPOSE_FIX = /^Access-Control-Expose-Headers: Mcp-Session-Id, WWW-Authenticate/;

const CAUSES = {
  'a server that is down': { down: true, sentence: /^Nothing answered at http:/ },
  'no Access-Control-Allow-Origin': {
    server: { cors: { origin: false } },
    sentence: /without an Access-Control-Allow-Origin/,
    fix: CORS_FIX,
  },
  'an Access-Control-Allow-Origin for another site': {
    server: { cors: { origin: 'https://other.example' } },
    sentence: /without an Access-Control-Allow-Origin/,
    fix: CORS_FIX,
  },
  'a session header that is not allowed': {
    server: { era: 'legacy', cors: { headers: 'Content-Type, MCP-Protocol-Version' } },
    sentence: /does not list Mcp-Session-Id\.$/,
    fix: /^Access-Control-Allow-Headers: .*Mcp-Session-Id/,
  },
  'a modern header that is not allowed, on a server of no other era': {
    server: { cors: { headers: 'Content-Type, MCP-Protocol-Version' } },
    sentence: /does not list Mcp-Method\.$/,
    fix: /Mcp-Method/,
  },
  'a Content-Type that is not allowed': {
    server: { era: 'legacy', cors: { headers: 'Authorization' } },
    sentence: /does not list Content-Type\.$/,
    fix: /Content-Type/,
  },
  'a refused preflight': {
    server: { cors: { preflight: 401 } },
    sentence: /preflight/,
    fix: CORS_FIX,
  },
  'a hidden Mcp-Session-Id': {
    server: { era: 'legacy', cors: { expose: '' } },
    sentence: /Expose-Headers does not list Mcp-Session-Id/,
    fix: EXPOSE_FIX,
  },
  'a hidden WWW-Authenticate': {
    server: { ...answers(401, '', { 'WWW-Authenticate': 'Bearer' }), cors: { expose: '' } },
    sentence: /Expose-Headers does not list WWW-Authenticate/,
    fix: EXPOSE_FIX,
    status: 'unauthorized',
  },
  'a 401 without CORS headers': {
    server: {
      guard(turn) {
        if (turn.request.url.startsWith('/.well-known/')) {
          return turn.http(200, { authorization_servers: ['https://auth.invalid'] });
        }
        turn.response.removeHeader('Access-Control-Allow-Origin');
        turn.http(401);
      },
    },
    sentence: /its 401 answer lacks/,
    fix: CORS_FIX,
    status: 'unauthorized',
  },
  'cookies with a wildcard origin': {
    server: { cors: { origin: '*' } },
    attributes: 'credentials="include"',
    sentence: /does not allow cookies/,
    fix: /Allow-Credentials: true/,
  },
  '403 on Origin': {
    server: answers(403, 'Invalid Origin header'),
    sentence: /not among its allowed origins/,
    fix: new RegExp(`^${origin}$`),
  },
  '403 for a reason that the server gives': {
    server: answers(403, 'Your plan has ended'),
    sentence: /HTTP 403\. Your plan has ended/,
  },
  'a redirect that the browser hides, for a trailing slash': {
    server: {
      guard(turn) {
        if (turn.request.url !== '/mcp/') return;
        turn.response.removeHeader('Access-Control-Allow-Origin');
        turn.http(307, '', { Location: '/mcp' });
      },
    },
    path: '/mcp/',
    sentence: /is probably at/,
    fix: /\/mcp$/,
  },
  'a missing /mcp': { path: '/', sentence: /is probably at/, fix: /\/mcp$/ },
  'a wrong path, on a server with CORS on one route': {
    server: {
      guard(turn) {
        if (turn.request.url === '/api/mcp') return turn.error(-32601, 'Method not found');
        turn.response.removeHeader('Access-Control-Allow-Origin');
        turn.http(404);
      },
    },
    path: '/api/mpc',
    sentence: /is probably at/,
    fix: /\/api\/mcp$/,
  },
  'an HTML page': { server: answers(200, '<h1>Docs</h1>', HTML), sentence: /is a web page/ },
  'an HTML page on a static host': {
    server: { guard: (turn) => turn.http(turn.message ? 405 : 200, '<h1>Docs</h1>', HTML) },
    sentence: /is a web page/,
  },
  404: { server: answers(404), sentence: /no MCP endpoint at .*404/ },
  '429 with Retry-After': {
    server: answers(429, '', { 'Retry-After': 30 }),
    sentence: /429.*in 30 s/,
  },
  500: { server: answers(500, '<h1>Oops</h1>', HTML), sentence: /failed with HTTP 500/ },
  502: { server: answers(502), sentence: /gateway.*502/ },
  'no shared version': { server: { version: '2099-01-01' }, sentence: /speaks 2099-01-01/ },
};

// All on one page, since a page for each would take many times as long.
test('each failed connection names its own cause, with the fix', async (t) => {
  const causes = [];
  for (const [name, { path = '/mcp', attributes = '', ...cause }] of Object.entries(CAUSES)) {
    const server = await startFaultServer(t, cause.server);
    const html = playground(server.origin + path, `loading="eager" ${attributes}`);
    causes.push({ ...cause, name, server, html });
  }
  causes.find(({ down }) => down).server.close();
  const page = await open(causes.map(({ html }) => html).join(''));
  for (const [index, { name, server, status = 'failed', ...expected }] of causes.entries()) {
    const box = page.locator('mcp-playground').nth(index);
    const { sentence, fix = '' } = await shownFailure(box);
    assert.match(sentence, expected.sentence, `${name}: ${sentence}`);
    assert.match(fix, expected.fix ?? /^$/, `${name}: ${fix}`);
    assert.equal(await box.evaluate((host) => host.status), status, name);
    assert.deepEqual(server.seen('tools/call'), [], name);
  }
});

describe('a connection that the browser stops names', () => {
  test('the page’s own connect-src', async (t) => {
    const server = await startFaultServer(t);
    const page = await open(playground(server.url), { csp: `${STRICT_CSP}; connect-src 'self'` });
    assert.equal((await shownFailure(page)).fix, `connect-src 'self' ${server.origin}`);
  });

  test('http from an https page', async (t) => {
    const endpoint = (await startFaultServer(t)).url.replace('127.0.0.1', 'api.test');
    const page = await site.browser.newPage();
    await page.route('https://docs.test/**', async (route) => {
      const { pathname } = new URL(route.request().url());
      const body = SCRIPT + playground(endpoint);
      if (pathname === '/') return route.fulfill({ contentType: 'text/html', body });
      return route.fulfill({
        response: await route.fetch({ url: site.loopbackOrigin + pathname }),
      });
    });
    await page.goto('https://docs.test/');
    assert.equal((await shownFailure(page)).fix, endpoint.replace('http:', 'https:'));
  });

  test('the local-network permission, after waiting for a click', async (t) => {
    const server = await startFaultServer(t);
    const page = await site.open(playground(server.url, 'loading="eager"'));
    await page.locator(part('connect')).waitFor();
    assert.equal(await page.locator('mcp-playground').evaluate(({ status }) => status), 'idle');
    // Granting nothing denies every permission.
    await page.context().grantPermissions([]);
    await page.click(part('connect'));
    assert.match((await shownFailure(page)).sentence, /does not let this site reach/);
    assert.deepEqual(server.turns, []);

    await page.context().grantPermissions(['local-network-access']);
    await page.click(part('connect'));
    await reaches(page, 'ready');
  });
});

test('the fix that is shown does mend the connection', async (t) => {
  const server = await startFaultServer(t, { era: 'legacy', cors: { origin: false } });
  const page = await open(playground(server.url));
  const lines = (await shownFailure(page)).fix.split('\n').map((line) => line.split(': '));
  const fix = Object.fromEntries(lines);
  server.cors = {
    origin: fix['Access-Control-Allow-Origin'],
    headers: fix['Access-Control-Allow-Headers'],
    expose: fix['Access-Control-Expose-Headers'],
  };
  await page.click(part('connect'));
  await runTool(page, 'echo', { '/message': 'mended' });
  await showsResult(page, 'mended');
  assert.equal(await page.locator(part('error')).count(), 0);
});

test('a call names the Mcp-Param header that CORS does not allow', async (t) => {
  const properties = { at: { type: 'string', 'x-mcp-header': 'Region' } };
  const server = await startFaultServer(t, {
    tools: [toolNamed('locate', { inputSchema: { type: 'object', properties } })],
    cors: { headers: 'Content-Type, MCP-Protocol-Version, Mcp-Method, Mcp-Name' },
  });
  const page = await open(playground(server.url));
  await runTool(page, 'locate', { '/at': 'west' });
  const { sentence, fix } = await shownFailure(page);
  assert.match(sentence, /does not list Mcp-Param-Region\./);
  assert.match(fix, /Mcp-Param-Region$/);
});
