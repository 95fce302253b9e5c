// Navigations on a slow phone, beside the floor and the peers.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { runCli } from '../support/cli.js';
import { element, elementPage, PEERS } from './contestants.js';
import { printProfile } from './profile.js';
import { cell, milliseconds, printTable, verdict } from './report.js';
import { interleave } from './sampling.js';
import { inTab } from './tab.js';
import { againstFloor, againstPeers } from './targets.js';

const DATA = 'tools-20';
const SCRIPTS = ['mcp-playground.js', 'loader.js'];
const LOADER_BYTES = 2000;

// The limits read as those in targets.js. The floor's script is a file, as any widget's is. It makes
// no handshake, so every row has the same floor.
// prettier-ignore
const FORMS = [
  { name: 'Phone, one-tool form, 2026-07-28 server', era: 'mcp', floor: 2.1, peer: 6 },
  { name: 'Phone, one-tool form, older server', era: 'older', floor: 2.1, peer: 6 },
  { name: 'Phone, one-tool form, older server with a snapshot', era: 'older', snapshot: true, floor: 1.8 },
  { name: 'Phone, one-tool form, older server with protocol pinned', era: 'older', pinned: true },
];

const navigation = (bench, name, ...route) => ({
  name,
  // A peer takes seconds, most of them on the network, which does not vary.
  once: PEERS.some((peer) => peer.name === name),
  take: () => inTab(bench, (tab) => tab.ready().open(...route), { isPhone: true }),
});

function printWaterfall(title, { requests = [], samples }) {
  const rows = requests.map(({ name, start, end }) => [
    basename(new URL(name).pathname),
    start,
    end,
  ]);
  printTable(
    `Waterfall: ${title}`,
    ['Request', 'Start, ms', 'End, ms'],
    [...rows, ['the painted frame', samples[0].time, samples[0].time]].map(([name, ...times]) => [
      name,
      ...times.map(milliseconds),
    ]),
  );
}

async function timeForm(bench, row, peers) {
  const { server, contestants, runs } = bench;
  const [floor] = contestants;
  const { tool, endpoint: bare } = await server.scene(DATA);
  const endpoint = `${server.origin}/${row.era}/${DATA}`;
  const more = [
    row.snapshot ? `snapshot="/snapshot/${DATA}.json"` : '',
    row.pinned ? 'protocol="2025-11-25"' : '',
  ];
  const box = `<mcp-playground endpoint="${endpoint}" tool="${tool}" ${more.join(' ')}></mcp-playground>`;
  const { field } = element(server);
  const [least, ...others] = await interleave(row.name, runs, [
    navigation(
      bench,
      floor.name,
      `${server.origin}/floor-with-script?endpoint=${bare}&tool=${tool}`,
      { css: floor.field },
    ),
    ...SCRIPTS.map((script) =>
      navigation(bench, script, elementPage(server, box, script), { css: field }),
    ),
    ...(row.peer ? peers : []).map((who) =>
      navigation(bench, who.name, who.proxy + who.path(endpoint), { css: who.field }, [
        who.tab,
        { css: who.row, text: tool },
      ]),
    ),
  ]);
  const rivals = others.slice(SCRIPTS.length);
  return SCRIPTS.map((script, index) => {
    const [name, own] = [`${row.name}, ${script}`, others[index]];
    printProfile(name, own, bench.dist);
    if (bench.waterfall && !own.error) printWaterfall(name, own);
    return [
      name,
      ...[least, own].map(cell.time),
      ...peers.map((_, at) => (rivals[at] ? cell.time(rivals[at]) : '')),
      ...againstFloor(row, least, own),
      ...againstPeers(row, own, rivals),
    ];
  });
}

async function runForms(bench) {
  const { server, contestants, wants } = bench;
  const peers = [];
  for (const who of contestants.filter(({ isPeer }) => isPeer))
    peers.push({ ...who, proxy: await server.ask('gzipProxy', who.origin) });
  const rows = [];
  for (const row of FORMS) if (wants(row.name)) rows.push(...(await timeForm(bench, row, peers)));
  printTable(
    'From the navigation to the painted form, in ms',
    [
      'Work',
      'Floor',
      'Element',
      ...peers.map(({ name }) => name),
      'Times the floor',
      'Target',
      'Faster than the better peer',
      'Target',
    ],
    rows,
  );
}

async function runIdlePage(bench) {
  const name = 'Phone, a page with no box near the viewport';
  if (!bench.wants(name)) return;
  const body = '<p style="height: 300vh">Prose</p><mcp-playground></mcp-playground>';
  const bytes = await inTab(
    bench,
    async (tab) => {
      await tab.open(elementPage(bench.server, body, 'loader.js'), { css: 'p' });
      return tab.page.evaluate(() =>
        performance
          .getEntriesByType('resource')
          .reduce((sum, each) => sum + each.encodedBodySize, 0),
      );
    },
    { isPhone: true },
  );
  printTable(
    'Script fetched through the loader, in KB',
    ['Work', 'Size', 'Target'],
    [[name, cell.bytes({ bytes }), `≤ ${LOADER_BYTES / 1000}: ${verdict(bytes <= LOADER_BYTES)}`]],
  );
}

/** The bare page is the generated one, less its styles and scripts. */
async function runReferencePage(bench) {
  const { server, scratch, runs, wants } = bench;
  const name = 'Phone, a generated reference page';
  if (!wants(name)) return;
  const { endpoint, tool } = await server.scene(DATA);
  const folder = join(scratch, 'reference');
  const ways = { default: [], '--inline-styles': ['--inline-styles'] };
  for (const [way, flags] of Object.entries(ways)) {
    const args = ['docs', '--format', 'html', '--out', join(folder, way), '--endpoint', endpoint];
    const { code, stderr } = await runCli([...args, ...flags, endpoint]);
    if (code) throw new Error(stderr);
  }
  const page = `tools/${tool}.html`;
  const html = readFileSync(join(folder, 'default', page), 'utf8');
  mkdirSync(join(folder, 'bare/tools'), { recursive: true });
  writeFileSync(
    join(folder, 'bare', page),
    html.replace(/<link[^>]*(stylesheet|preload)[^>]*>|<script.*?<\/script>/gs, ''),
  );
  const site = server.origin + (await server.ask('mount', '/reference', folder));
  const [bare, ...results] = await interleave(
    name,
    runs,
    ['bare', ...Object.keys(ways)].map((way) =>
      navigation(bench, way, `${site}/${way}/${page}`, { css: 'h1', text: tool }),
    ),
  );
  printTable(
    'From the navigation to the painted page, in ms',
    ['Work', 'Bare page', 'Generated', 'Times the bare page', 'Target'],
    Object.keys(ways).map((way, index) => [
      `${name}, ${way}`,
      ...[bare, results[index]].map(cell.time),
      ...againstFloor({ floor: 1.1 }, bare, results[index]),
    ]),
  );
}

export const needsPeers = (wants) => FORMS.some(({ name, peer }) => peer && wants(name));

export async function runPhone(bench) {
  await bench.server.ask('gzipAnswers', true);
  for (const section of [runIdlePage, runReferencePage, runForms]) await section(bench);
  await bench.server.ask('gzipAnswers', false);
}
