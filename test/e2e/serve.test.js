import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  appServer,
  demoServer,
  everythingServer,
  scriptedServer,
  startServe,
  until,
} from '../support/cli.js';
import { input, part, startPages, toolRow } from '../support/page.js';

const { visit } = await startPages();

/** A blank tab, whose errors and breaches of the page's policy fail the test. */
const openTab = () => visit('/mcp-playground/snapshot.schema.json');

async function run(page, tool, fields = {}) {
  await page.locator(toolRow(tool)).click();
  for (const [pointer, text] of Object.entries(fields))
    await page.locator(input(pointer)).fill(text);
  await page.locator(part('run')).click();
}

const shows = (page, name, text) => page.locator(part(name)).getByText(text).first().waitFor();

test('the page of serve calls a stdio server, also after a reload', async (t) => {
  const served = await startServe(t, ['--', ...demoServer()]);
  const page = await openTab();
  const response = await page.goto(served.address);
  assert.match(response.headers()['content-security-policy'], /default-src 'self'.*trusted-types/);
  await run(page, 'order_tea');
  await shows(page, 'question', 'How do you take your tea?');
  await page.locator(`${part('question')} button.primary`).click();
  await shows(page, 'result', 'One small tea, with milk.');

  await run(page, 'hang');
  await until(() => served.stderr.includes('hanging'));
  await page.reload();
  await until(() => served.stderr.includes('cancelled'));
  await run(page, 'add', { '/a': '3', '/b': '5' });
  await shows(page, 'result', '8');
});

test('it shows the progress and questions of server-everything', async (t) => {
  const served = await startServe(t, ['--', ...everythingServer]);
  const page = await openTab();
  await page.goto(served.address);
  await run(page, 'trigger-long-running-operation', { '/duration': '60', '/steps': '600' });
  await page.locator('progress[value]').waitFor();
  await page.locator(part('cancel')).click();
  await run(page, 'trigger-elicitation-request');
  await page.locator(part('decline')).click();
  await shows(page, 'result', /declined/);
});

test('its policy lets an MCP App run', async (t) => {
  const served = await startServe(t, ['--', ...appServer]);
  const page = await openTab();
  await page.goto(served.address);
  await run(page, 'get-time');
  const app = page.frameLocator('iframe').frameLocator('iframe');
  await app.getByText(/^\d{4}-\d\d-\d\dT/).waitFor();
});

for (const [era, command] of [
  ['newer', demoServer()],
  ['older', scriptedServer()],
]) {
  test(`more tabs than a browser has connections share a server of the ${era} era`, async (t) => {
    const served = await startServe(t, ['--', ...command]);
    const first = await openTab();
    const tabs = [];
    while (tabs.length < 7) {
      const page = tabs.length ? await first.context().newPage() : first;
      const listening = page.waitForResponse((response) => {
        const request = response.request();
        const isListen = request.method() === 'GET' || request.postData()?.includes('/listen');
        return isListen && request.url() === served.endpoint;
      });
      await page.goto(served.address);
      await listening;
      tabs.push(page);
    }
    await run(first, 'grow');
    for (const page of tabs.slice(-4)) await page.locator(toolRow('grown')).waitFor();
  });
}

test('without its token, the page says what to do', async (t) => {
  const served = await startServe(t, ['--', ...scriptedServer()]);
  const page = await openTab();
  await page.goto(served.origin);
  await page.getByText('Open the whole address').waitFor();
  await page.goto(served.address);
  await page.locator(toolRow('pid')).waitFor();
});
