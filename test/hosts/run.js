// Builds each recipe of docs/reference/hosts.md into a real site, and uses it. Arguments pick sites by name.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { launchChromium } from '../support/chromium.js';
import { until } from '../support/cli.js';
import { input, part } from '../support/page.js';
import { useReferences, writeReferences } from './reference.js';
import { serveSite } from './serve-site.js';
import { checkout, pack, shell, writeFiles } from './shell.js';
import { sites } from './sites.js';

const slug = (name) => name.toLowerCase().replace(/\W+/g, '-');

const wanted = process.argv.slice(2).map(slug);
const chosen = Object.entries(sites).filter(
  ([name]) => !wanted.length || wanted.some((part) => slug(name).includes(part)),
);
assert.ok(chosen.length, `The sites are: ${Object.keys(sites).join(', ')}`);

// Outside the checkout, so that no site finds a package that it did not install.
const { HOSTS_FOLDER } = process.env;
const root = resolve(HOSTS_FOLDER ?? mkdtempSync(join(tmpdir(), 'mcp-playground-hosts-')));
mkdirSync(root, { recursive: true });
const tarball = await pack(root);
const browser = await launchChromium();
after(async () => {
  await browser.close();
  if (!HOSTS_FOLDER) rmSync(root, { recursive: true });
});

/** The titled code blocks under the site's heading, by title. */
function recipeOf(name, renames = {}) {
  const sections = readFileSync(join(checkout, 'docs/reference/hosts.md'), 'utf8').split(/^## /m);
  const section = sections.find((text) => text.startsWith(`${name}\n`));
  const blocks = [...section.matchAll(/^```\w+ title="(.+)"\n([^]*?)^```/gm)];
  return Object.fromEntries(blocks.map(([, title, code]) => [renames[title] ?? title, code]));
}

async function build(name, site, folder, origin) {
  const { Terminal: commands, ...recipe } = recipeOf(name, site.renames);
  const manifest = JSON.stringify({ private: true, type: site.type });
  writeFiles(folder, { 'package.json': manifest, ...site.files(origin), ...recipe });
  rmSync(join(folder, 'node_modules/mcp-playground-element'), { recursive: true, force: true });
  await shell(`npm install "${tarball}" ${site.packages.join(' ')}`, folder);
  if (site.content) await writeReferences(site, folder);
  for (const command of [site.setup, commands, site.build])
    if (command) await shell(command, folder);
}

/** Types into the example's field key by key, runs it, and expects the echo. */
async function call(page, typed) {
  const field = page.locator(input('/message'));
  await field.click();
  assert.equal(await field.inputValue(), 'Hello');
  await page.keyboard.press('End');
  await page.keyboard.type(typed, { delay: 30 });
  assert.equal(await field.inputValue(), `Hello${typed}`);
  await page.locator(part('run')).click();
  await page.locator(part('result')).getByText(`Hello${typed}`).first().waitFor();
}

/** Whether the text that is typed into the widget is light, as it must be on a dark page. */
const hasLightText = (page) =>
  page.locator(part('input')).evaluate((field) => {
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.fillStyle = getComputedStyle(field).color;
    context.fillRect(0, 0, 1, 1);
    const isDark = getComputedStyle(field).colorScheme === 'dark';
    return isDark && context.getImageData(0, 0, 1, 1).data[1] > 128;
  });

for (const [name, site] of chosen) {
  test(name, async (t) => {
    const folder = join(root, slug(name));
    const server = await serveSite(join(folder, site.output));
    t.after(server.close);
    await build(name, site, folder, server.origin);

    const page = await browser.newPage({
      colorScheme: 'light',
      viewport: { width: 1400, height: 800 },
    });
    t.after(() => page.close());
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      const isFavicon = /favicon/.test(message.location().url);
      if (message.type() === 'error' && !isFavicon) errors.push(message.text());
    });
    const follow = (label) => page.getByRole('link', { name: label, exact: true }).first().click();
    const address = server.origin + (site.path ?? '/try/');
    await page.goto(address);

    await t.test('makes a call, and typing fires no shortcut', async () => {
      await call(page, ' /s f n p, one.');
      assert.equal(page.url(), address);
      assert.equal(await page.evaluate(() => document.activeElement.localName), 'mcp-playground');
    });

    await t.test('makes a call after navigating away and back', async () => {
      await page.evaluate(() => (window.isFirstDocument = true));
      for (const goBack of [() => page.goBack(), () => follow('Try it')]) {
        await follow('Other');
        await page.getByText('Another page.').waitFor();
        await goBack();
        await call(page, ' again');
      }
      assert.equal(await page.evaluate(() => window.isFirstDocument), site.keepsDocument);
    });

    await t.test('follows the dark-mode switch', async () => {
      assert.equal(await hasLightText(page), false);
      await page.screenshot({ path: `${folder}-light.png` });
      await site.toDark(page);
      await until(() => hasLightText(page));
      await page.screenshot({ path: `${folder}-dark.png`, animations: 'disabled' });
    });

    for (const key of site.shortcuts ?? []) {
      await t.test(`leaves ${key} to the site outside a field`, async () => {
        await page.reload();
        await page.locator(input('/message')).waitFor();
        if (site.searchReady) await page.waitForSelector(site.searchReady, { state: 'attached' });
        await page.keyboard.press(key);
        await page.locator(`${site.search}:focus`).waitFor();
      });
    }
    if (site.content) await useReferences(t, page, site, folder, server.origin);
    assert.deepEqual(errors, []);
  });
}
