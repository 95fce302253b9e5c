// Counts the round trips before the list shows, with each answer delayed by the server.
import { element } from './contestants.js';
import { cell, printTable } from './report.js';
import { interleave } from './sampling.js';
import { list } from './scenarios.js';
import { inTab } from './tab.js';

const LATENCY = 100;

/** A request belongs to the round after the last one that was answered before it began. */
function roundsOf(requests) {
  const rounds = [];
  for (const request of requests) {
    const after = rounds.findLastIndex((round) => round.some(({ end }) => end <= request.start));
    (rounds[after + 1] ??= []).push(request);
  }
  const names = rounds.map((round) => round.map(({ name }) => name).join(' + '));
  // Before a slow paint, there is time for requests that the list does not wait for.
  return names.slice(0, names.findLastIndex((name) => /list\b|\.js\b/.test(name)) + 1);
}

export async function runRoundTrips(bench) {
  const { server, runs, wants } = bench;
  const who = element(server);
  const eras = { mcp: '2026 server', older: '2025 server' };
  const origins = { 'same origin': server.origin, 'cross-origin': server.otherOrigin };
  const take = (endpoint) =>
    inTab(bench, async (tab) => {
      await server.ask('delay', LATENCY);
      const lap = await list(tab.ready(), { who, endpoint });
      const requests = await server.ask('delay', 0);
      return { ...lap, rounds: roundsOf(requests.filter(({ end }) => end <= lap.paintedAt)) };
    }).finally(() => server.ask('delay', 0));
  const entrants = Object.entries(eras)
    .flatMap(([path, era]) =>
      Object.entries(origins).map(([place, origin]) => ({
        name: `${era}, ${place}`,
        take: () => take(`${origin}/${path}/tools-20`),
      })),
    )
    .filter(({ name }) => wants(`Round trips, ${name}`));
  await server.scene('tools-20');
  const results = await interleave('Round trips', runs, entrants);
  printTable(
    `Round trips before the list, at ${LATENCY} ms each`,
    ['Server', 'Time, ms', 'Round trips, with the page and the script', 'Requests'],
    results.map(({ rounds = [], ...result }, index) => [
      entrants[index].name,
      cell.time(result),
      rounds.length,
      rounds.join(' → '),
    ]),
  );
}
