// Every other feature, at one size and at ten times it.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startServe } from '../support/cli.js';
import { depthOf, greatest } from './corpus.js';
import { element, elementPage, inside } from './contestants.js';
import { FIRST, LAST } from './inputs.js';
import { client, record, recordCheck, serve } from './node-ways.js';
import { printProfile } from './profile.js';
import { cell, printTable, ratio } from './report.js';
import { interleave } from './sampling.js';
import { call, navigate, openForm, prepareForm, run, type } from './scenarios.js';
import { inTab } from './tab.js';

const MB = 1e6;
const inForm = (css) => inside('tool-form', css);
const inResult = (css) => inside('result-view', css);
const inLog = (css) => inside('wire-log', css);

async function showResult(tab, scene) {
  await prepareForm(tab, scene);
  await run(tab, scene);
}

const sortBy = (text) => async (tab, scene) => {
  await showResult(tab, scene);
  return tab
    .ready()
    .click({ css: inResult('[part=sort]'), text }, { css: inResult('[aria-sort]') });
};

/** No row holds this key, so every row is searched and then the table is empty. */
async function searchTable(tab, scene) {
  await showResult(tab, scene);
  await tab.click({ css: inResult('[part=find]') });
  return tab.ready().press('~', { css: inResult('[aria-rowcount="1"]') });
}

async function unfoldDescription(tab, scene) {
  await tab.open(scene.who.url(scene.endpoint), { css: scene.who.row });
  await tab.click({ css: scene.who.row });
  const end = { css: inForm('[part=markdown] > :last-child'), text: LAST };
  return tab.ready().click({ css: inForm('[part=more]') }, end);
}

async function chooseInEnum(tab, scene) {
  await prepareForm(tab, scene);
  const css = inForm('select');
  await tab.page.evaluate((target) => window.stopwatch.find(target).focus(), { css });
  return tab.ready().press('End', { css: inForm('select:has(option:last-of-type:checked)') });
}

const rowField = (index) => inForm(`[name="/rows/${index}/field_0"]`);

async function typeInArray(tab, scene) {
  await prepareForm(tab, scene);
  const css = rowField(0);
  await tab.page.evaluate((target) => (window.stopwatch.find(target).value = ''), { css });
  return type(tab, css, 'hello');
}

async function addToArray(tab, scene) {
  await prepareForm(tab, scene);
  const add = { css: inForm('[part=add][data-pointer="/rows"]') };
  return tab.ready().click(add, { css: rowField(scene.size) });
}

const withOpenLog = (play) => async (tab, scene) => {
  await prepareForm(tab, scene);
  await tab.click({ css: inLog('[part=log-toggle]') });
  return play(tab.ready(), scene);
};

async function openLogEntry(tab, scene) {
  await showResult(tab, scene);
  await tab.click({ css: inLog('[part=log-toggle]') });
  const entry = { css: inLog('[part=log-summary]'), text: 'tools/call' };
  return tab.ready().click(entry, { css: inLog('[part=log-detail]'), text: FIRST });
}

async function callMany({ tool, size }) {
  for (let count = 0; count < size; count++)
    await document.querySelector('mcp-playground').callTool(tool);
  document.body.className = 'done';
}
const DONE = { css: 'body.done' };
const manyCalls = (tab, { tool, size }) => tab.script(callMany, { tool, size }, DONE);

function boxes(tab, { server, endpoint, tool, size, who }) {
  const box = `<mcp-playground endpoint="${endpoint}" tool="${tool}" loading="eager"></mcp-playground>`;
  return tab.ready().open(elementPage(server, box.repeat(size)), { ...who.run, count: size });
}

/** Each answer is Markdown, streamed in pieces by an adapter in the page. */
async function converse(turns) {
  const assistant = document.querySelector('mcp-assistant');
  assistant.adapter = async ({ onText, messages }) => {
    const text = `**Answer ${messages.length}**\n\n${'- a point about the `invoice`\n'.repeat(12)}`;
    for (const piece of text.match(/[^]{1,40}/g)) await onText(piece);
    return text;
  };
  for (let turn = 0; turn < turns; turn++) {
    await assistant.ask(`Export the invoice of customer ${turn}`);
    await new Promise(requestAnimationFrame);
  }
  document.body.className = 'done';
}

async function conversation(tab, { server, endpoint, size }) {
  const body = `<mcp-playground endpoint="${endpoint}"><mcp-assistant></mcp-assistant></mcp-playground>`;
  await tab.open(elementPage(server, body), { css: 'mcp-assistant >>> [part=ask]' });
  return tab.ready().script(converse, size, DONE);
}

/** The scene, with more attributes on the playground. */
function withAttributes(attributes, { server, who, ...scene }) {
  const url = (endpoint) =>
    elementPage(server, `<mcp-playground endpoint="${endpoint}" ${attributes}></mcp-playground>`);
  return { ...scene, server, who: { ...who, url } };
}

const openReference = (tab, scene) =>
  openForm(tab, withAttributes('view="reference"', scene), {
    css: inside('tool-reference', '[part~=parameter]'),
  });

async function compareRuns(tab, scene) {
  await prepareForm(tab, scene);
  await manyCalls(tab, { ...scene, size: 2 });
  await tab.click({ css: inResult('[part=history] > summary') });
  const difference = { css: inResult('[part~=difference]') };
  return tab.ready().click({ css: inResult('[part~=compare]') }, difference);
}

const withHistory = (play) => async (tab, given) => {
  const scene = withAttributes('persist', given);
  await prepareForm(tab, scene);
  await manyCalls(tab, scene);
  return play(tab, scene);
};
const reload = (tab, { who, endpoint }) =>
  tab.ready().open(who.url(endpoint), { css: who.result, text: FIRST });
const typeInField = (tab, { who }) => type(tab, who.field, 'hello');
async function callOnceMore(tab, scene) {
  await tab.page.evaluate(() => (document.body.className = ''));
  return manyCalls(tab.ready(), { ...scene, size: 1 });
}

/** From the save of a file to the changed list in the page of `serve`. */
async function restart(bench, { data, size }) {
  const file = join(mkdtempSync(join(bench.scratch, 'watched-')), 'server.js');
  writeFileSync(file, data);
  const server = fileURLToPath(new URL('stdio-server.js', import.meta.url));
  const args = ['--no-open', '--watch', file, '--', process.execPath, server, file];
  let stop;
  try {
    const { address } = await startServe({ after: (end) => (stop = end) }, args);
    const css = inside('tool-list', '[part~=tool]');
    return await inTab(bench, async (tab) => {
      await tab.open(address, { css });
      return tab.ready().after(() => writeFileSync(file, `edited-${size}`), { css, text: LAST });
    });
  } finally {
    await stop();
  }
}

const inPage = (play) => (bench, scene) => inTab(bench, (tab) => play(tab, scene));
const page = (play) => ({ element: inPage(play) });
const everyWay = (play = call) => ({ ...page(play), client, serve, record });
const showing = (play, target) => (tab, scene) => play(tab, scene, target(scene));
const image = showing(call, () => ({ css: inResult('[part=image]') }));
const wholeArray = showing(openForm, ({ size }) => ({ css: rowField(size - 1) }));

// A name, a dataset, the larger size, and the ways to time. A dataset with a size keeps that size.
const CASES = [
  ['Text as SSE in 1 KB chunks, bytes', 'sse', 10 * MB, { ...page(call), client, record }],
  ['Text as one line, bytes', 'line', 10 * MB, everyWay()],
  ['JSON in text, bytes', 'json', 10 * MB, everyWay()],
  ['Rows with long integers, bytes', 'integers', 10 * MB, everyWay()],
  ['Image, bytes', 'image', 10 * MB, everyWay(image)],
  ['Table, rows', 'rows', 50_000, everyWay()],
  ['Table sort by text, rows', 'rows', 50_000, page(sortBy('name'))],
  ['Table sort by number, rows', 'rows', 50_000, page(sortBy('amount'))],
  ['Table search, rows', 'rows', 50_000, page(searchTable)],
  ['Markdown description unfolded to its end, bytes', 'markdown', 150_000, page(unfoldDescription)],
  ['Enum opened, values', 'enum', 5000, page(openForm)],
  ['Enum choice, values', 'enum', 5000, page(chooseInEnum)],
  ['Array opened, rows', 'array', 1000, page(openForm)],
  ['Array drawn to its end, rows', 'array', 1000, page(wholeArray)],
  ['Array keystroke, rows', 'array', 1000, page(typeInArray)],
  ['Array row added, rows', 'array', 1000, page(addToArray)],
  ['Flood of progress and log, messages', 'flood', 20_000, everyWay()],
  ['Wire log open in a flood, messages', 'flood', 20_000, page(withOpenLog(run))],
  ['Wire log open, calls', 'text-100', 500, page(withOpenLog(manyCalls))],
  ['Wire log entry opened, bytes', 'text', 10 * MB, page(openLogEntry)],
  ['Conversation at one turn a frame, turns', 'tools-200', 200, page(conversation)],
  ['Reference opened, parameters', 'form', 300, page(openReference)],
  ['Two runs compared, rows', 'changing', 50_000, page(compareRuns)],
  ['With persist, a call after runs of 25 KB', 'text-25000', 50, page(withHistory(callOnceMore))],
  [
    'With persist, a keystroke after runs of 25 KB',
    'text-25000',
    50,
    page(withHistory(typeInField)),
  ],
  ['With persist, a reload after runs of 25 KB', 'text-25000', 50, page(withHistory(reload))],
  ['Restart under --watch, tools', 'tools', 5000, { element: restart }],
  ['Boxes on a page', 'tools-200', 30, page(boxes)],
  ['Listing, tools', 'tools', 5000, { ...everyWay(navigate), 'record --check': recordCheck }],
];

async function deepestReference(bench) {
  const { server, corpus, runs, wants } = bench;
  const label = "Reference of the corpus's deepest tool: element";
  if (!corpus || !wants(label)) return [];
  const tools = greatest(corpus, ({ inputSchema }) => depthOf(inputSchema), 1);
  const scene = { ...(await server.scene('corpus-0', tools)), server, who: element(server) };
  const take = () => inPage(openReference)(bench, scene);
  const [result] = await interleave(label, runs, [{ name: scene.tool, take }]);
  printProfile(label, result, bench.dist);
  return [[label, scene.tool, cell.time(result), cell.cpu(result), cell.task(result), '']];
}

export async function runWide(bench) {
  const { server, runs, wants } = bench;
  const rows = await deepestReference(bench);
  for (const [name, dataset, larger, ways] of CASES) {
    for (const [way, take] of Object.entries(ways)) {
      const label = `${name}: ${way}`;
      if (!wants(label)) continue;
      const sizes = [larger / 10, larger];
      const entrants = [];
      for (const size of sizes) {
        const scene = await server.scene(dataset.includes('-') ? dataset : `${dataset}-${size}`);
        const step = dataset === 'tools' ? 'list' : 'call';
        const more = way === 'element' ? { server, who: element(server) } : { step };
        entrants.push({ name: size, take: () => take(bench, { ...scene, size, ...more }) });
      }
      const [small, large] = await interleave(label, runs, entrants);
      printProfile(label, large, bench.dist);
      const isWhole = [small, large].every(({ error, cap }) => !error && !cap);
      // The first frame can be quick while the work after it is not, so the worse of the two counts.
      const growth = Math.max(large.time / small.time, large.cpu / small.cpu || 0);
      const both = (write) => [small, large].map(write).filter(Boolean).join(' → ');
      rows.push([
        label,
        sizes.map((size) => size.toLocaleString('en')).join(' → '),
        ...[cell.time, cell.cpu, cell.task].map(both),
        isWhole ? `${ratio(growth)}: ${growth <= 10 ? 'met' : 'MISSED'}` : 'unknown',
      ]);
    }
  }
  printTable(
    'One size and ten times it, in ms',
    ['Work', 'Size', 'Time', 'Processor time until idle', 'Longest task', 'Growth, ≤ 10'],
    rows,
  );
}
