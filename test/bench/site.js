// Usage: node test/bench/site.js. Times writing, opening and searching a generated site.
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { launchChromium } from '../support/chromium.js';
import { writeSite } from '../support/docs-site.js';
import { serve } from '../support/http.js';
import { generate } from './inputs.js';
import { milliseconds, printTable } from './report.js';

const SIZES = [29, 235, 5000];
const RUNS = 7;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 2e5, uploadThroughput: 1e5 };
const TYPES = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript' };
const BLANK = '<link rel="icon" href="data:,">';

const scratch = mkdtempSync(join(tmpdir(), 'mcp-playground-site-'));
const bodies = new Map();
const server = await serve(({ url }, response) => {
  const { pathname, search } = new URL(url, 'http://localhost');
  if (pathname === '/mcp') return response.writeHead(503).end();
  if (!bodies.has(url)) {
    const text = pathname === '/' ? BLANK : readFileSync(join(scratch, pathname), 'utf8');
    const bare = () => text.replace(/<link rel="stylesheet".*?>|<script.*?<\/script>/g, '');
    bodies.set(url, gzipSync(search === '?bare' ? bare() : text));
  }
  const type = TYPES[extname(pathname)] ?? 'text/html';
  response.writeHead(200, { 'Content-Type': type, 'Content-Encoding': 'gzip' });
  response.end(bodies.get(url));
});
const browser = await launchChromium();

/** Opens a file on the phone, with an empty cache, and gives what `measure` makes of the page. */
async function onPhone(file, measure) {
  const page = await browser.newPage({ viewport: { width: 390, height: 800 } });
  await page.goto(server.origin);
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', NETWORK);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(server.origin + file.slice(scratch.length));
  const result = await measure(page);
  await page.close();
  return result;
}

async function firstPaint(page) {
  const time = () => performance.getEntriesByName('first-contentful-paint')[0]?.startTime;
  return (await page.waitForFunction(time)).jsonValue();
}

/** From a new query to its painted results, once the index has loaded. */
async function keystroke(page) {
  await page.click('#search');
  await page.locator('[role=option]').first().waitFor();
  return page.evaluate(async () => {
    const start = performance.now();
    document.execCommand('insertText', false, 'field_3');
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  });
}

/** The jobs take turns, so that they share any load on the machine. */
async function medians(jobs) {
  const times = jobs.map(() => []);
  for (let run = 0; run < RUNS; run++)
    for (const [index, job] of jobs.entries()) times[index].push(await onPhone(...job));
  return times.map((each) => each.sort((a, b) => a - b)[RUNS >> 1]);
}

const rows = [];
for (const size of SIZES) {
  const { tools } = generate(`tools-${size}`);
  const write = (...options) =>
    writeSite(mkdtempSync(join(scratch, 'site-')), { tools }, '--endpoint', '/mcp', ...options);
  const start = performance.now();
  const site = await write();
  const writing = performance.now() - start;
  const bytes = readdirSync(site, { recursive: true })
    .map((file) => statSync(join(site, file)).size)
    .reduce((sum, each) => sum + each);
  const page = `tools/${tools[size >> 1].name}.html`;
  const times = await medians([
    [join(site, `${page}?bare`), firstPaint],
    [join(site, page), firstPaint],
    [join(await write('--inline-styles'), page), firstPaint],
    [join(site, 'index.html'), firstPaint],
    [join(site, page), keystroke],
  ]);
  rows.push([size, (bytes / 1e6).toFixed(1), ...[writing, ...times].map(milliseconds)]);
}
printTable(
  'A generated site, in ms',
  ['Tools', 'MB', 'Writing', 'Bare page', 'Page', 'With inline styles', 'Index', 'A search'],
  rows,
);
await browser.close();
server.close();
rmSync(scratch, { recursive: true });
