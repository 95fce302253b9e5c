// The main flow in Firefox and WebKit, on the page of `serve` and its strict policy. Arguments pick browsers.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createDemoSite } from '../../demo/server/site.js';
import { demoServer, startServe, until } from '../support/cli.js';
import { serve } from '../support/http.js';
import { input, part, SCRIPT, toolRow } from '../support/page.js';
import { drivers } from './drivers.js';
import { pageOf } from './page.js';

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(drivers);

for (const name of names) {
  test(name, async (t) => {
    assert.ok(name in drivers, `The browsers are: ${Object.keys(drivers).join(', ')}`);
    const run = await startServe(t, ['--', ...demoServer()]);
    const { send, session } = await drivers[name](t);
    t.diagnostic(`version ${session.capabilities.browserVersion}`);
    const page = pageOf(send);
    const pick = async (tool) => {
      await page.click(toolRow(tool));
      await page.find(`${part('tool-selected')}[data-name="${tool}"]`);
    };
    await page.goto(run.address);
    await page.evaluate(() => {
      const note = (event) =>
        (document.body.dataset.fault = event.message ?? event.reason ?? event.violatedDirective);
      for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation'])
        addEventListener(type, note);
    });

    await t.test('stops an incomplete form, and then calls', async () => {
      await pick('add');
      await page.type(input('/a'), '40');
      await page.click(part('run'));
      await page.find(`[data-pointer="/b"] ${part('field-error')}`);
      await page.type(input('/b'), '2.5');
      await page.click(part('run'));
      await page.find(part('result'), '42.5');
    });

    await t.test('shows a table and an image', async () => {
      await pick('list_planets');
      await page.click(part('run'));
      await page.find('td', 'Neptune');
      await pick('draw_chart');
      await page.click(part('run'));
      await until(async () => (await page.find('img')).naturalWidth === 128);
    });

    await t.test('cancels a call', async () => {
      await pick('hang');
      await page.click(part('run'));
      await until(() => run.stderr.includes('hanging'));
      await page.click(part('cancel'));
      await until(() => run.stderr.includes('cancelled'));
    });

    await t.test('searches', async () => {
      await page.type(part('search'), 'divide');
      await until(async () => (await page.find(part('tool'))).text.includes('Divide'));
    });
    assert.equal(await page.evaluate(() => document.body.dataset.fault ?? ''), '');

    await t.test('calls a server over HTTP, and replays a snapshot', async (t) => {
      const site = createDemoSite();
      const server = await serve((request, response) => {
        const [, attribute] = request.url.split('/with/');
        if (!attribute) return site(request, response);
        const source = attribute === 'endpoint' ? '/mcp' : '/snapshot.json';
        response.writeHead(200, { 'Content-Type': 'text/html' }).end(`<!doctype html>
          ${SCRIPT}
          <mcp-playground ${attribute}="${source}" tool="divide" args='{"dividend": 10, "divisor": 4}'></mcp-playground>`);
      });
      t.after(server.close);
      for (const attribute of ['endpoint', 'snapshot']) {
        await page.goto(`${server.origin}/with/${attribute}`);
        await page.click(part('run'));
        await page.find(part('result'), '2.5');
      }
    });
  });
}
