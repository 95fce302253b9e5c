import assert from 'node:assert/strict';
import { test } from 'node:test';
import { signIn } from '../support/auth-page.js';
import { startProtectedServer } from '../support/auth-provider.js';
import { playground, reaches, runTool, showsResult } from '../support/client-page.js';
import { part, startPages } from '../support/page.js';

const { open } = await startPages();

/** A signed-in page, at a provider that rotates refresh tokens and ends a grant whose token is reused. */
async function start(t) {
  const { server, provider, tokens } = await startProtectedServer(t);
  const events = [];
  for (const name of ['registration_create.success', 'refresh_token.consumed', 'grant.revoked'])
    provider.on(name, () => events.push(name));
  const page = await open(playground(server.url));
  await signIn(page);
  await reaches(page, 'ready');
  const count = (name) => events.filter((each) => each === name).length;
  return { page, count, expire: () => tokens.clear() };
}

/** A window that a page opens starts with a copy of its sessionStorage, as a duplicated tab does. */
async function duplicate(page) {
  const [copy] = await Promise.all([
    page.waitForEvent('popup'),
    page.evaluate(() => void window.open(location.href)),
  ]);
  await reaches(copy, 'ready');
  return copy;
}

async function echo(page, message) {
  await runTool(page, 'echo', { '/message': message });
  await showsResult(page, message);
}

test('duplicated tabs that refresh at the same moment, or in turn, both stay signed in', async (t) => {
  const { page, count, expire } = await start(t);
  const tabs = [page, await duplicate(page)];
  const call = (tab) =>
    tab.locator('mcp-playground').evaluate((host) => host.callTool('echo', { message: 'now' }));
  expire();
  await Promise.all(tabs.map(call));
  assert.equal(count('refresh_token.consumed'), 1);
  for (const tab of [...tabs, ...tabs]) {
    expire();
    await call(tab);
  }
  assert.deepEqual([count('refresh_token.consumed'), count('grant.revoked')], [5, 0]);
});

test('a copy that was away catches up, and one that cannot leaves the spent token alone', async (t) => {
  const { page, count, expire } = await start(t);
  const copy = await duplicate(page);
  const address = page.url();
  const away = (tab) => tab.goto(new URL('/snapshot.json', address).href);

  await away(copy);
  expire();
  await echo(page, 'first');
  await copy.goto(address);
  await echo(copy, 'caught up');

  await away(copy);
  expire();
  await echo(page, 'second');
  await away(page);
  await copy.goto(address);
  await copy.locator(part('sign-in')).waitFor();
  await page.goto(address);
  await echo(page, 'still signed in');
  assert.deepEqual([count('refresh_token.consumed'), count('grant.revoked')], [2, 0]);
});

test('a new tab signs in with the client that an earlier one registered', async (t) => {
  const { page, count } = await start(t);
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await page.context().clearCookies();
  await signIn(tab);
  await reaches(tab, 'ready');
  assert.equal(count('registration_create.success'), 1);
});
