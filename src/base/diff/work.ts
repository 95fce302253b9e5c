/** Long work, which yields wherever it may pause. */
export type Work<Result> = Generator<undefined, Result>;

const STEPS_PER_PAUSE = 2000;
let steps = 0;

/** Counts small steps, and tells when enough have been taken to yield. */
export function isDue(count = 1): boolean {
  steps += count;
  if (steps < STEPS_PER_PAUSE) return false;
  steps = 0;
  return true;
}
