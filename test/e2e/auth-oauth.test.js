import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { serveFile } from '../../demo/server/site.js';
import { answer, openSignIn, signIn } from '../support/auth-page.js';
import { startProtectedServer } from '../support/auth-provider.js';
import { playground, reaches, runTool, shownFailure, showsResult } from '../support/client-page.js';
import { serve } from '../support/http.js';
import { input, part, startPages, toolRow } from '../support/page.js';
import { collectOutputs, recordEvents } from '../support/secret-search.js';

const { open, origin, routes } = await startPages();
const CALLBACK = `${origin}/mcp-playground/oauth-callback.html`;

test('a reader signs in at a provider that cuts off the opener, refreshes, steps up and signs out', async (t) => {
  const { server, provider, tokens, secrets } = await startProtectedServer(t, { era: 'legacy' });
  const page = await open(playground(server.url, 'share'), {
    isolated: true,
    before: recordEvents,
  });
  await reaches(page, 'unauthorized');
  const popup = await openSignIn(page);
  assert.equal(await popup.evaluate(() => window.opener), null);
  await answer(popup);
  await reaches(page, 'ready');

  await server.first('stream');
  tokens.clear();
  await runTool(page, 'echo', { '/message': 'refreshed' });
  await showsResult(page, 'refreshed');

  await runTool(page, 'write');
  await page.locator(part('note'), { hasText: 'further permission' }).waitFor();
  await signIn(page);
  await showsResult(page, 'done');
  assert.equal(server.seen('tools/call').filter(({ params }) => params.name === 'write').length, 2);
  assert.equal([...tokens.values()].at(-1).scope, 'mcp:read mcp:write');

  const outputs = await collectOutputs(page);
  assert.ok(secrets.length >= 6);
  for (const secret of secrets) assert.ok(!outputs.includes(secret));

  const revoked = once(provider, 'grant.revoked');
  await page.click(part('sign-out'));
  await reaches(page, 'unauthorized');
  await revoked;
  assert.equal(await page.evaluate(() => sessionStorage.length), 0);
});

test('a refused refresh takes Sign out away, also where the server answers without a token', async (t) => {
  const { server } = await startProtectedServer(t);
  const page = await open(playground(server.url, 'tool="echo"'));
  await signIn(page);
  await page.locator(part('sign-out')).waitFor();
  server.guard = () => {};
  await page.evaluate((key) => {
    const grant = JSON.parse(sessionStorage.getItem(key));
    sessionStorage.setItem(key, JSON.stringify({ ...grant, expires: 0, refreshToken: 'spent' }));
  }, `mcp-playground:1:oauth:${server.url}`);
  await page.locator('mcp-playground').evaluate((box) => box.callTool('echo', { message: 'hi' }));
  await page.locator(part('sign-out')).waitFor({ state: 'detached' });
});

test('a sign-in survives moving to another page, but does not reach another tab', async (t) => {
  const { server } = await startProtectedServer(t);
  const page = await open(playground(server.url));
  await signIn(page);
  await reaches(page, 'ready');
  const other = await open(`<h1>Next</h1>${playground(server.url, 'tool="echo"')}`);
  await page.goto(other.url());
  await reaches(page, 'ready');
  await page.locator(part('sign-out')).waitFor();
  const tab = await page.context().newPage();
  await tab.goto(other.url());
  await reaches(tab, 'unauthorized');
});

test('the draft survives signing out and in, with a pre-registered client', async (t) => {
  const client = {
    client_id: 'docs',
    token_endpoint_auth_method: 'none',
    redirect_uris: [CALLBACK],
  };
  const { server, tokens } = await startProtectedServer(t, { clients: [client] });
  const page = await open(playground(server.url, 'oauth-client-id="docs"'));
  await signIn(page);
  await page.click(toolRow('echo'));
  await page.fill(input('/message'), 'half a thought');
  await page.click(part('sign-out'));
  await reaches(page, 'unauthorized');
  await page.context().clearCookies();
  await signIn(page);
  await reaches(page, 'ready');
  assert.equal(await page.inputValue(input('/message')), 'half a thought');
  assert.equal([...tokens.values()].at(-1).clientId, 'docs');
});

test('a blocked popup leaves a link that signs in', async (t) => {
  const { server } = await startProtectedServer(t);
  const before = (page) => page.addInitScript(() => (window.open = () => null));
  const page = await open(playground(server.url), { before, isolated: true });
  await page.click(part('sign-in'));
  await answer(await openSignIn(page, 'sign-in-link'));
  await reaches(page, 'ready');
});

test('a closed popup can be cancelled, and the sign-in begun again', async (t) => {
  const { server } = await startProtectedServer(t);
  const page = await open(playground(server.url));
  await (await openSignIn(page)).close();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await signIn(page);
  await reaches(page, 'ready');
});

for (const copied of [false, true]) {
  test(`a script from another origin signs in by way of ${copied ? 'a copied callback page' : 'the page itself'}`, async (t) => {
    const { server, provider } = await startProtectedServer(t);
    const scripts = await serve((request, response) => {
      response.setHeader('Access-Control-Allow-Origin', '*');
      return serveFile(request, response);
    });
    t.after(scripts.close);
    for (const path of copied ? ['/oauth-callback.html', '/oauth-callback.js'] : []) {
      routes[path] = (_, response) => serveFile({ url: `/mcp-playground${path}` }, response);
    }
    const head = `<script type="module" src="${scripts.origin}/mcp-playground/mcp-playground.js"></script>`;
    const page = await open(playground(server.url), { head, csp: `script-src ${scripts.origin}` });
    const address = page.url();
    const registered = once(provider, 'registration_create.success');
    await signIn(page);
    await reaches(page, 'ready');
    const [, { redirectUris }] = await registered;
    assert.deepEqual(redirectUris, [copied ? `${origin}/oauth-callback.html` : address]);
    assert.equal(page.url(), address);
  });
}

test('a hidden WWW-Authenticate does not stop a sign-in that the well-known metadata allows', async (t) => {
  const { server } = await startProtectedServer(t, { cors: { expose: '' } });
  const page = await open(playground(server.url));
  await signIn(page);
  await runTool(page, 'write');
  assert.match((await shownFailure(page)).fix, /Expose-Headers: .*WWW-Authenticate/);
});

test('a call whose outcome the browser hides is not sent again after a sign-in', async (t) => {
  const { server } = await startProtectedServer(t);
  const page = await open(playground(server.url));
  await signIn(page);
  await reaches(page, 'ready');
  const { guard } = server;
  server.guard = (turn) => {
    if (turn.message) turn.response.removeHeader('Access-Control-Allow-Origin');
    guard(turn);
  };
  await runTool(page, 'echo');
  assert.match((await shownFailure(page)).sentence, /may have run/);
  server.guard = guard;
  const listed = server.next('tools/list');
  await signIn(page);
  await listed;
  assert.equal(server.seen('tools/call').length, 1);
});

test('a callback page on another origin is refused with its fix', async (t) => {
  const { server, issuer } = await startProtectedServer(t);
  const page = await open(playground(server.url, `oauth-redirect="${issuer}/callback"`));
  await page.click(part('sign-in'));
  assert.equal((await shownFailure(page)).fix, 'oauth-redirect="/oauth-callback.html"');
});

test('the demo’s protected server can be denied, and then allowed', async () => {
  const page = await open(playground('/protected/mcp'));
  await answer(await openSignIn(page), 'Deny');
  assert.match((await shownFailure(page)).sentence, /^Access was not granted/);
  await signIn(page);
  await runTool(page, 'add_note', { '/note': 'Try OAuth' });
  await signIn(page);
  await showsResult(page, 'Saved as note 2.');
});
