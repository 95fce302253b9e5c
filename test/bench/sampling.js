import { cell } from './report.js';

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** The median of each measurement. One failed sample fails them all. */
export function summarize(samples) {
  const summary = { ...samples[0], ...samples.find(({ error, cap }) => error ?? cap) };
  for (const key of ['time', 'cpu', 'task', 'nextTask', 'bytes', 'heap']) {
    const values = samples.map((sample) => sample[key]);
    summary[key] = values.includes(undefined) ? undefined : median(values);
  }
  return { ...summary, samples, profiles: samples.flatMap(({ profiles = [] }) => profiles) };
}

/**
 * Takes the samples of several entrants in turn, with another one first in each round, so that a
 * busy moment hits them alike. An entrant that fails or passes a cap is not run again.
 */
export async function interleave(label, runs, entrants) {
  const samples = entrants.map(() => []);
  for (let round = 0; round < runs; round++) {
    for (const turn of entrants.keys()) {
      const index = (turn + round) % entrants.length;
      const { name, take, once } = entrants[index];
      const last = samples[index].at(-1);
      if (last && (once || last.error || last.cap)) continue;
      const sample = await take().catch((error) => ({ error }));
      if (sample.error) process.exitCode = 1;
      console.error(`${label}, ${name}: ${sample.error?.message ?? cell.time(sample)}`);
      samples[index].push(sample);
    }
  }
  return samples.map(summarize);
}
