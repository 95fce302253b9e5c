// Opening and searching a generated site on the phone, at two sizes.
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { writeSite } from '../support/docs-site.js';
import { generate } from './inputs.js';
import { cell, printTable } from './report.js';
import { interleave } from './sampling.js';
import { inTab } from './tab.js';

const HEADING = { css: 'h1' };
const RESULTS = { css: '#results a' };

const WORK = {
  "a tool's page": (tab, { page }) => tab.ready().open(page, HEADING),
  'the index': (tab, { index }) => tab.ready().open(index, HEADING),
  'opening the search': async (tab, { page }) => {
    await tab.open(page, HEADING);
    return tab.ready().click({ css: '#search' }, RESULTS);
  },
  'a key that finds a parameter': async (tab, { page }) => {
    await tab.open(page, HEADING);
    await tab.click({ css: '#search' }, RESULTS);
    await tab.page.keyboard.type('field_');
    return tab.ready().press('3', { css: '#results code', text: 'field_3' });
  },
};

export async function runSite(bench) {
  const { server, scratch, runs, wants } = bench;
  const rows = [];
  for (const size of [235, 5000]) {
    const name = `Generated site of ${size} tools`;
    if (!wants(name)) continue;
    const { tools } = generate(`tools-${size}`);
    const folder = await writeSite(mkdtempSync(join(scratch, 'site-')), { tools });
    const site = server.origin + (await server.ask('mount', `/site-${size}`, folder));
    const urls = { index: `${site}/index.html`, page: `${site}/tools/${tools[100].name}.html` };
    const entrants = Object.entries(WORK).map(([name, play]) => ({
      name,
      take: () => inTab(bench, (tab) => play(tab, urls), { isPhone: true }),
    }));
    for (const [index, result] of (await interleave(name, runs, entrants)).entries())
      rows.push([`${name}, ${entrants[index].name}`, cell.time(result), cell.cpu(result)]);
  }
  printTable('A generated site on the phone, in ms', ['Work', 'Time', 'Processor'], rows);
}
