// How far a heading ends from where a jump should leave it, on the phone.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { sites } from '../hosts/sites.js';
import { writeFiles } from '../hosts/shell.js';
import { boxesSettled, steps } from '../support/drift.js';
import { elementPage } from './contestants.js';
import { LAST } from './inputs.js';
import { CACHE } from './peers.js';
import { printTable, verdict } from './report.js';
import { inTab } from './tab.js';

const LIMIT = 8;
const HEADING = 'step-18';
// Safari has no scroll anchoring.
const SAFARI = '* { overflow-anchor: none }';

async function drift(page) {
  await boxesSettled(page);
  return page.evaluate((id) => {
    const heading = document.getElementById(id);
    return (
      heading.getBoundingClientRect().top - parseFloat(getComputedStyle(heading).scrollMarginTop)
    );
  }, HEADING);
}

const plainPage =
  ({ server }, box, script) =>
  async (tab) => {
    const url = elementPage(server, `<style>${SAFARI}</style>${steps(25, box)}`, script);
    await tab.ready().open(`${url}#${HEADING}`, { css: 'h2' });
    return drift(tab.page);
  };

async function mkdocs({ server, scratch, dist }, box, script) {
  const home = join(CACHE, 'mkdocs');
  const run = (command, cwd) =>
    execFileSync('sh', ['-c', command], { cwd, stdio: ['ignore', 2, 2] });
  if (!existsSync(join(home, '.venv/bin/mkdocs'))) {
    writeFiles(home, { 'README.md': 'MkDocs, for the benchmark of mcp-playground-element.\n' });
    run(sites['MkDocs Material'].setup, home);
  }
  const path = `/mkdocs-${script}`;
  const folder = join(scratch, path);
  const section = (_, index) =>
    `## Step ${index}\n\n${`step-${index}` === HEADING ? LAST : 'Some prose.'}\n\n<div>${box}</div>`;
  writeFiles(folder, {
    'docs/index.md': '# Home',
    'docs/steps.md': ['# Steps', ...Array.from({ length: 30 }, section)].join('\n\n'),
    'docs/safari.css': SAFARI,
    'mkdocs.yml': JSON.stringify({
      site_name: 'Docs',
      site_url: server.origin + path,
      use_directory_urls: false,
      theme: { name: 'material', font: false, features: ['navigation.instant'] },
      extra_css: ['safari.css'],
      extra_javascript: [{ path: script, type: 'module' }],
    }),
  });
  for (const name of [script, 'chunks'])
    cpSync(join(dist, name), join(folder, 'docs', name), { recursive: true });
  run(`NO_MKDOCS_2_WARNING=1 "${home}/.venv/bin/mkdocs" build --quiet`, folder);
  await server.ask('mount', path, join(folder, 'site'));
  return async (tab) => {
    const { page } = tab;
    await tab.open(`${server.origin}${path}/index.html`, { css: 'h1' });
    await page.evaluate(() => (window.isFirstDocument = true));
    await tab.click({ css: 'header label[for=__search]' });
    await page.keyboard.type(LAST);
    await tab
      .ready()
      .click({ css: `.md-search-result__link[href$="#${HEADING}"]` }, { css: `#${HEADING}` });
    if (!(await page.evaluate(() => window.isFirstDocument)))
      throw new Error('The navigation was not instant.');
    return drift(page);
  };
}

const CASES = {
  'Phone, drift of a heading among 25 boxes': plainPage,
  "Phone, drift after MkDocs' search, among 30 boxes": mkdocs,
};

export async function runDrift(bench) {
  const rows = [];
  for (const [name, prepare] of Object.entries(CASES)) {
    if (!bench.wants(name)) continue;
    const { endpoint, tool } = await bench.server.scene('tools-20');
    const box = `<mcp-playground endpoint="${endpoint}" tool="${tool}"></mcp-playground>`;
    for (const script of ['mcp-playground.js', 'loader.js']) {
      const measure = async () =>
        inTab(bench, await prepare(bench, box, script), { isPhone: true });
      const outcome = await measure().then(
        (pixels) => [pixels.toFixed(1), `≤ ${LIMIT}: ${verdict(Math.abs(pixels) <= LIMIT)}`],
        ({ message }) => (
          console.error(`${name}: ${message}`),
          (process.exitCode = 1),
          ['failed', 'unknown']
        ),
      );
      rows.push([`${name}, ${script}`, ...outcome]);
    }
  }
  printTable('Drift without scroll anchoring, in px', ['Work', 'Drift', 'Target'], rows);
}
