// Real tools, from a folder of saved tool lists.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { element, inside } from './contestants.js';
import { printProfile } from './profile.js';
import { cell, printTable, verdict } from './report.js';
import { interleave } from './sampling.js';
import { list } from './scenarios.js';
import { inTab, NEXT_FRAME } from './tab.js';

const LIMIT = 100;
const PER_MEASURE = 2;

export const depthOf = (value) =>
  value && typeof value === 'object' ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0;

/** What makes a form heavy. */
const MEASURES = [
  ({ inputSchema }) => Object.keys(inputSchema?.properties ?? {}).length,
  ({ inputSchema }) => JSON.stringify(inputSchema ?? {}).length,
  ({ inputSchema }) => depthOf(inputSchema),
  ({ description }) => description?.length ?? 0,
];

export function readCorpus(folder) {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => {
      const saved = JSON.parse(new TextDecoder().decode(readFileSync(join(folder, name))));
      return saved.tools ?? saved.result?.tools ?? saved;
    });
}

export const greatest = (tools, measure, count) =>
  tools.toSorted((a, b) => measure(b) - measure(a)).slice(0, count);

const inForm = (css) => inside('tool-form', css);
const TEXT_FIELD = {
  css: inForm(':is(input[type=text], input:not([type]), textarea)[part~=input]'),
};

/** In this order, each where the form has it. */
const CLICKS = {
  'unfolding the description': { css: inForm('[part~=more]') },
  'adding a row or an object': { css: inForm('[part~=add]') },
  'a checkbox': { css: inForm('[type=checkbox]') },
  Run: { css: inForm('[part~=run]') },
  'switching to JSON': { css: inForm('[part~=tab]'), text: 'JSON' },
};

/** Opens the form and uses each kind of control in it. The result is that of the slowest input. */
async function useForm(tab, scene) {
  const { who, tool } = scene;
  const has = (control) =>
    tab.page.evaluate((wanted) => Boolean(window.stopwatch.find(wanted)), control);
  await list(tab, scene);
  // On the phone's network, the first form waits for its code. The rows on navigation time that.
  await tab.click({ css: who.row });
  const laps = [];
  const note = (action, lap) => laps.push({ ...lap, action });
  const shown = { css: inForm('[part~=header]'), text: tool };
  note('opening it', await tab.ready().click({ css: who.row, text: tool }, shown));
  for (const [action, control] of Object.entries(CLICKS)) {
    if (action === 'Run' && (await has(TEXT_FIELD))) {
      note('a click in a field', await tab.click(TEXT_FIELD, NEXT_FRAME));
      for (const key of 'ab') note('a keystroke', await tab.press(key, NEXT_FRAME));
    }
    if (await has(control)) note(action, await tab.click(control, NEXT_FRAME));
  }
  return { ...greatest(laps, ({ time }) => time, 1)[0], laps };
}

export async function runCorpusForms(bench) {
  const { server, corpus, runs, wants } = bench;
  if (!corpus) {
    if (wants('Phone, corpus form'))
      console.log('Skipping the corpus forms: they need --corpus.\n');
    return;
  }
  const heaviest = new Set(MEASURES.flatMap((measure) => greatest(corpus, measure, PER_MEASURE)));
  const rows = [];
  for (const [index, tool] of [...heaviest].entries()) {
    const name = `Phone, corpus form, ${tool.name}`;
    if (!wants(name)) continue;
    const first = { name: 'a_first', inputSchema: { type: 'object' } };
    const scene = {
      ...(await server.scene(`corpus-${index}`, [first, tool])),
      who: element(server),
    };
    const take = () => inTab(bench, (tab) => useForm(tab, scene), { isPhone: true });
    const [result] = await interleave(name, Math.min(runs, 3), [{ name: 'Element', take }]);
    printProfile(name, result, bench.dist);
    const outcome = result.error ? 'unknown' : `≤ ${LIMIT}: ${verdict(result.time <= LIMIT)}`;
    rows.push([name, result.action ?? '', cell.time(result), outcome]);
  }
  printTable(
    'The slowest click or keystroke, to the painted frame, in ms',
    ['Work', 'Input', 'Time', 'Target'],
    rows,
  );
}
