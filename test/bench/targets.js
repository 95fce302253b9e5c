// The element beside the floor and the peers.
import { printProfile } from './profile.js';
import { cell, printTable, ratio, verdict } from './report.js';
import { interleave } from './sampling.js';
import { call, navigate, openForm, search, typeInForm } from './scenarios.js';
import { inTab } from './tab.js';

const FRAME = 1000 / 60;
const LONG_TASK = 50;

// `floor` is the most that the element may take, in times the floor or one frame if that is more.
// `peer` is how many times faster it must be than the better peer. A row that `parses` a large body
// may have one longer task, which may pass the floor's own parse by 50 ms.
// prettier-ignore
const ROWS = [
  { name: 'List of 20 tools', data: 'tools-20', play: navigate, floor: 2.5, peer: 4, bytes: 40e3 },
  { name: 'List of 5,000 tools', data: 'tools-5000', play: navigate, floor: 3, peer: 6, heap: 15e6, parses: true },
  { name: 'Opening a form of 300 fields', data: 'form-300', play: openForm, floor: 4, peer: 6 },
  { name: 'Keystroke in that form', data: 'form-300', play: typeInForm, floor: 1.5, peer: 5 },
  { name: 'Keystroke in a search of 5,000 tools', data: 'tools-5000', play: search, floor: 1.5 },
  { name: 'First call, short text', data: 'text-100', play: call, bytes: 85e3 },
  { name: '10 MB of text', data: 'text-10000000', play: call, floor: 2, peer: 5, parses: true },
  { name: '1,000 structured rows', data: 'rows-1000', play: call, floor: 3, peer: 10 },
  { name: '50,000 structured rows', data: 'rows-50000', play: call, floor: 2, peer: 100, parses: true, peersOnce: true },
];

export function againstFloor({ floor: limit }, floor, own) {
  if (floor.error || floor.cap || own.error || own.cap) return ['', 'unknown'];
  const times = own.time / Math.max(floor.time, FRAME);
  return [ratio(times), limit ? `≤ ${limit}: ${verdict(times <= limit)}` : ''];
}

export function againstPeers({ peer: least }, own, peers) {
  if (peers.length < 2 || own.cap || [own, ...peers].some(({ error }) => error))
    return ['', least ? 'unknown' : ''];
  const [best] = peers.toSorted((a, b) => a.time - b.time);
  const times = best.time / own.time;
  // A capped peer's time is only a lower bound.
  const outcome = best.cap && times < least ? 'unknown' : verdict(times >= least);
  return [`${best.cap ? '> ' : ''}${ratio(times)}`, least ? `≥ ${least}: ${outcome}` : ''];
}

function againstLongTasks({ parses }, floor, own) {
  if (floor.task === undefined || own.task === undefined) return 'unknown';
  const isMet = own.task <= LONG_TASK + (parses ? floor.task : 0) && own.nextTask <= LONG_TASK;
  return `≤ ${LONG_TASK}${parses ? ' beyond the parse' : ''}: ${verdict(isMet)}`;
}

export const needsPeers = (wants) => ROWS.some(({ name }) => wants(name));

export async function runTargets(bench) {
  const { server, contestants, runs, wants } = bench;
  const done = [];
  for (const row of ROWS.filter(({ name }) => wants(name))) {
    const scene = await server.scene(row.data);
    const entrants = contestants.map((who) => ({
      name: who.name,
      once: who.isPeer && row.peersOnce,
      take: () => inTab(bench, (tab) => row.play(tab, { ...scene, who })),
    }));
    const results = await interleave(row.name, runs, entrants);
    printProfile(row.name, results[1], bench.dist);
    done.push({ row, results });
  }
  const names = contestants.map(({ name }) => name);
  printTable(
    'Time to the painted frame, in ms',
    ['Work', ...names, 'Times the floor', 'Target', 'Faster than the better peer', 'Target'],
    done.map(({ row, results, results: [floor, own, ...peers] }) => [
      row.name,
      ...results.map(cell.time),
      ...againstFloor(row, floor, own),
      ...againstPeers(row, own, peers),
    ]),
  );
  const printMeasure = (title, key, limitOf) =>
    printTable(
      title,
      ['Work', ...names, 'Target'],
      done
        .filter(({ row }) => limitOf(row))
        .map(({ row, results }) => {
          const [limit, own] = [limitOf(row), results[1][key]];
          const outcome = own === undefined ? 'unknown' : verdict(own <= limit);
          const target = `${cell[key]({ [key]: limit })}: ${outcome}`;
          return [row.name, ...results.map(cell[key]), target];
        }),
    );
  printTable(
    'Longest task until idle, in ms',
    ['Work', ...names, "The element's next", 'Target'],
    done.map(({ row, results, results: [floor, own] }) => [
      row.name,
      ...results.map(cell.task),
      cell.task({ task: own.nextTask }),
      againstLongTasks(row, floor, own),
    ]),
  );
  printMeasure('JS heap after a collection, in MB', 'heap', (row) => row.heap);
  if (!bench.profile)
    printMeasure('Code and assets fetched, as sent, in KB', 'bytes', (row) => row.bytes);
}
