import { duePause } from '../../../base/async.js';

/** Runs long work in slices, so that the page stays alive. Starting new work drops the old. */
export class Sliced {
  private work?: unknown;

  /** `work` yields wherever it may pause. If it ends within the first slice, so does this call. */
  run<Result>(work: Generator<undefined, Result>, take: (result: Result) => void): void {
    this.work = work;
    const slice = () => {
      while (this.work === work) {
        const step = work.next();
        if (step.done) return take(step.value);
        const pause = duePause();
        if (pause) return void pause.then(slice);
      }
    };
    slice();
  }

  stop(): void {
    this.work = undefined;
  }
}

/** How many small steps go between two pauses. */
export const STRIDE = 500;

/** A stable merge sort that can pause. */
export function* sortSliced<Item>(
  items: Item[],
  compare: (a: Item, b: Item) => number,
): Generator<undefined, Item[]> {
  if (items.length <= STRIDE) {
    yield;
    return items.toSorted(compare);
  }
  const middle = items.length >> 1;
  const left = yield* sortSliced(items.slice(0, middle), compare);
  const right = yield* sortSliced(items.slice(middle), compare);
  const merged: Item[] = [];
  for (let l = 0, r = 0; merged.length < items.length;) {
    const takesLeft =
      r === right.length || (l < left.length && compare(left[l] as Item, right[r] as Item) <= 0);
    if (merged.push((takesLeft ? left[l++] : right[r++]) as Item) % STRIDE === 0) yield;
  }
  return merged;
}
