// Puts the Markdown of `mcp-playground docs` into a site, and reads what the site made of it.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { marked } from 'marked';
import { awkwardSnapshot } from '../support/awkward-server.js';
import { runCli } from '../support/cli.js';
import { showsResult } from '../support/client-page.js';
import { input, part } from '../support/page.js';
import { checkout } from './shell.js';

const corpusFolder = resolve(checkout, process.env.CORPUS ?? '../shared/corpus');
const lists = (existsSync(corpusFolder) ? readdirSync(corpusFolder) : [])
  .filter((name) => name.endsWith('.json'))
  .map((name) => [basename(name, '.json'), join(corpusFolder, name)]);

const referencesIn = (site, folder) => join(folder, site.content, 'reference');

/** Writes the references of the demo, an awkward server and the corpus into the site's sources. */
export async function writeReferences(site, folder) {
  const awkward = join(folder, 'awkward.json');
  writeFileSync(awkward, JSON.stringify(awkwardSnapshot));
  const demo = join(checkout, 'demo/pages/snapshot.json');
  const references = referencesIn(site, folder);
  rmSync(references, { recursive: true, force: true });
  for (const [name, file] of [['demo', demo], ['awkward', awkward], ...lists]) {
    const options = ['--snapshot', file, '--endpoint', '/mcp', '--out', join(references, name)];
    const { code, stderr } = await runCli(['docs', ...options]);
    assert.equal(code, 0, stderr);
  }
}

/** Runs in the browser. Hosts differ in white space, and Starlight curls quotation marks. */
function readBoth({ written, built, article, added }) {
  const parse = (html) => new DOMParser().parseFromString(html, 'text/html');
  const textOf = (root) =>
    root.textContent
      .replace(/[\s\u200b]/g, '')
      .replace(/[“”]/g, '"')
      .replace(/[‘’]/g, "'");
  const root = parse(built).querySelector(article);
  for (const node of root.querySelectorAll(added)) node.remove();
  return {
    links: [...root.querySelectorAll('li > a:first-child:has(> code)')].map((a) =>
      a.getAttribute('href'),
    ),
    shown: textOf(root),
    meant: textOf(parse(written).body),
  };
}

/** Follows each link of an index, and compares the page with what a plain parser makes of its source. */
async function faultsOf(page, site, sources, index) {
  const faults = [];
  async function compare(file, address) {
    const response = await fetch(address);
    assert.ok(response.ok, `${file} is not at ${address}`);
    const { links, shown, meant } = await page.evaluate(readBoth, {
      written: marked(readFileSync(join(sources, file), 'utf8').replace(/^[^]*?\n---\n/, '')),
      built: await response.text(),
      article: site.article,
      added: site.added,
    });
    if (shown === meant) return links;
    const at = `${meant}\n`.split('').findIndex((character, at) => character !== shown[at]);
    const around = (text) => text.slice(Math.max(0, at - 20), at + 40);
    faults.push(`${address}: ${around(meant)} became ${around(shown)}`);
    return links;
  }
  const links = await compare('index.md', index);
  const list = readFileSync(join(sources, 'llms.txt'), 'utf8');
  const files = list.match(/(?<=^- \[(\\.|[^\]])*\]\()[^)]+/gm);
  assert.equal(links.length, files.length, index);
  for (const [at, file] of files.entries()) await compare(file, new URL(links[at], index));
  return { faults, pages: files.length + 1 };
}

export async function useReferences(t, page, site, folder, origin) {
  const open = (path) =>
    page.goto(`${origin}/reference/${path.replace(/\w$/, `$&${site.pageSuffix ?? '/'}`)}`);
  const box = page.locator('mcp-playground');

  await t.test('shows every text of the references as it was written', async (t) => {
    await page.goto('about:blank');
    const [faults, servers] = [[], readdirSync(referencesIn(site, folder))];
    let pages = 0;
    for (const name of servers) {
      const sources = join(referencesIn(site, folder), name);
      const found = await faultsOf(page, site, sources, `${origin}/reference/${name}/`);
      faults.push(...found.faults);
      pages += found.pages;
    }
    t.diagnostic(`${pages} pages of ${servers.length} servers`);
    assert.deepEqual(faults, []);
  });

  await t.test('runs nothing that a server wrote', async () => {
    for (const path of ['', 'tools/paragraphs', 'tools/keys', 'tools/line_4', 'tools/line_5']) {
      await open(`awkward/${path}`);
      await page.locator(site.article).getByText('window.injected').first().waitFor();
      assert.equal(await page.evaluate(() => window.injected), undefined);
    }
  });

  await t.test('finds a nested parameter through the search', async () => {
    await open('demo/');
    if (site.searchReady) await page.waitForSelector(site.searchReady, { state: 'attached' });
    await page.click(site.searchButton);
    await page.locator('input:focus').pressSequentially('sleeper', { delay: 50 });
    // A browser indexes a large site on its first search.
    await page.locator(`${site.found}:has-text("plan_trip")`).first().click({ timeout: 180_000 });
    await page.waitForURL(/demo\/tools\/plan_trip/);
    await page.locator(site.article).getByText('sleeper', { exact: true }).first().waitFor();
    await page.screenshot({ path: `${folder}-reference.png`, fullPage: true });
  });

  await t.test('makes a call from a tool’s page, which describes the tool once', async () => {
    await open('demo/');
    await page.locator(site.article).getByRole('link', { name: 'add', exact: true }).click();
    await box.scrollIntoViewIfNeeded();
    await page.fill(input('/a'), '20');
    await page.fill(input('/b'), '22');
    await page.click(part('run'));
    await showsResult(page, '42');
    await page.screenshot({ path: `${folder}-call.png`, fullPage: true });
    assert.equal(await box.locator(`${part('description')}:visible`).count(), 0);
  });

  await t.test('gets a prompt from its page', async () => {
    await open('demo/prompts/postcard');
    await box.scrollIntoViewIfNeeded();
    await box.locator(part('input')).fill('Venus');
    await box.locator(part('run')).click();
    await showsResult(page, 'Venus');
    await page.screenshot({ path: `${folder}-prompt.png`, fullPage: true });
  });
}
