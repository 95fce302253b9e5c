import { trim } from '../base/arrays.js';
import { mayBeRunning, type Run } from './run.js';

export interface History {
  /** Oldest first. */
  runs: readonly Run[];
  /** How many runs the limits have pushed out. */
  droppedRuns: number;
}

const LIMITS = { count: 50, size: 64 * 2 ** 20 };

const repeatsRefusal = (run: Run, last?: Run) =>
  run.state === 'refused' &&
  last?.state === 'refused' &&
  last.entry.key === run.entry.key &&
  last.origin === run.origin;

/** Adds or replaces a run, within the limits. A string of refusals takes one place. */
export function withRun(history: History, run: Run): History {
  const runs = [...history.runs];
  const known = runs.findIndex(({ id }) => id === run.id);
  const index = known >= 0 ? known : runs.length;
  runs[index] = run;
  if (repeatsRefusal(run, runs[index - 1])) runs.splice(index - 1, 1);
  const isOld = ({ state, id }: Run) => state !== 'running' && id !== run.id;
  // An app that polls must not push out the reader's runs, its own among them.
  const dropped =
    trim(runs, LIMITS, (each) => each.origin === 'app' && isOld(each)) + trim(runs, LIMITS, isOld);
  return { runs, droppedRuns: history.droppedRuns + dropped };
}

export const withoutServer = ({ runs, droppedRuns }: History, key: string): History => ({
  runs: runs.filter(({ entry }) => entry.server.key !== key),
  droppedRuns,
});

/** Of a server's runs, only the calls that were under way stay, and with nothing that it sent. */
export function afterSignOut({ runs, droppedRuns }: History, key: string): History {
  const remains = (run: Run): Run | [] => {
    const { entry, state, time } = run;
    if (entry.server.key !== key) return run;
    if (state !== 'running' || !mayBeRunning(run)) return [];
    const sent = { logs: [], droppedLogs: 0, questions: [], progress: undefined };
    return { ...run, ...sent, state: 'cancelled', mayHaveRun: true, duration: Date.now() - time };
  };
  return { runs: runs.flatMap(remains), droppedRuns };
}
