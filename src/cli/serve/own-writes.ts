import { hash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { attempt } from '../../base/attempt.js';
import type { Activity } from './activity.js';

const CODE =
  /\.([cm]?[jt]sx?|py|go|rs|java|kts?|scala|cs|fs|rb|php|swift|c|cc|cpp|h|hpp|exs?|dart|lua|sh|zig|wasm|jar|dll|exe)$/i;
// A program writes at the same moment after each start. A person does not.
const SAME_MOMENT_MILLISECONDS = 50;
const ROUNDS_OF_A_LOOP = 3;

/** When a file first changed after a start of the server, and for how many starts it was so. */
interface Rhythm {
  start: number;
  delay: number;
  rounds: number;
}

/**
 * Tells the server's own writes from the author's saves, since restarting for one would never end.
 * No system says who wrote a file, so it goes by when.
 */
export class OwnWrites {
  private readonly digests = new Map<string, string>();
  private readonly rhythms = new Map<string, Rhythm>();

  constructor(
    private readonly activity: Activity,
    /** The paths that `--watch` names. A file among them counts as code. */
    private readonly named: string[],
  ) {}

  judge(path: string): 'saved' | 'rewritten' | 'own' {
    const time = attempt(() => statSync(path).ctimeMs) ?? Date.now();
    const isBusy = this.activity.wasBusyAt(time);
    // A command that builds first writes the same code again.
    if (CODE.test(path) || this.named.includes(path))
      return this.isUnchanged(path) && isBusy ? 'rewritten' : 'saved';
    return isBusy || this.keepsRhythm(path, time) ? 'own' : 'saved';
  }

  private isUnchanged(path: string): boolean {
    const before = this.digests.get(path);
    const digest = attempt(() => hash('sha256', readFileSync(path)));
    this.digests.set(path, digest ?? '');
    return digest !== undefined && digest === before;
  }

  private keepsRhythm(path: string, time: number): boolean {
    const { lastReady: start } = this.activity;
    const before = this.rhythms.get(path);
    if (before?.rounds === ROUNDS_OF_A_LOOP) return true;
    if (before?.start === start) return false;
    const delay = time - start;
    const repeats = before && Math.abs(before.delay - delay) < SAME_MOMENT_MILLISECONDS;
    const rounds = repeats ? before.rounds + 1 : 1;
    this.rhythms.set(path, { start, delay, rounds });
    return rounds === ROUNDS_OF_A_LOOP;
  }
}
