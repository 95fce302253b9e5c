import { isDue, type Work } from './work.js';

/** For each item of the first list, the index of its match in the second, or -1. The indexes rise. */
export type Matches = Int32Array;

/** The search for the fewest edits is quadratic at worst, so it gives up after this many steps for each item. */
const STEPS_PER_ITEM = 32;

const at = (list: ArrayLike<number>, index: number) => list[index] as number;

/** Matches equal items of two lists, in n log n steps at most. With few edits, it finds the most matches. */
export function* align(a: Int32Array, b: Int32Array): Work<Matches> {
  const matches = new Int32Array(a.length).fill(-1);
  if (yield* matchClosely(a, b, matches, 0)) return matches;
  let [fromA, fromB] = [0, 0];
  for (const [toA, toB] of [...(yield* anchorsOf(a, b)), [a.length, b.length] as const]) {
    if (toA > fromA && toB > fromB) {
      const between = matches.subarray(fromA, toA);
      yield* matchClosely(a.subarray(fromA, toA), b.subarray(fromB, toB), between, fromB);
    }
    if (toA < a.length) matches[toA] = toB;
    [fromA, fromB] = [toA + 1, toB + 1];
    if (isDue()) yield;
  }
  return matches;
}

/** Myers's search. Where it ends in time, it fills `matches`, counting `b` from `offset`. */
function* matchClosely(
  a: Int32Array,
  b: Int32Array,
  matches: Matches,
  offset: number,
): Work<boolean> {
  // For each number of edits, how far in `a` each diagonal has come. Diagonal `d` has had `d` removals.
  const rounds: Int32Array[] = [];
  const follows = (edits: number, diagonal: number) => {
    const last = rounds[edits - 1];
    if (!last) return { from: 0, start: 0 };
    const isInsertion =
      !diagonal || (diagonal < edits && at(last, diagonal - 1) < at(last, diagonal));
    return isInsertion
      ? { from: diagonal, start: at(last, diagonal) }
      : { from: diagonal - 1, start: at(last, diagonal - 1) + 1 };
  };
  const traceBack = (last: number) => {
    for (let edits = rounds.length - 1, diagonal = last; edits >= 0; edits--) {
      const { from, start } = follows(edits, diagonal);
      const end = at(rounds[edits] as Int32Array, diagonal);
      for (let x = start; x < end; x++) matches[x] = offset + x + edits - 2 * diagonal;
      diagonal = from;
    }
  };
  for (let edits = 0, left = STEPS_PER_ITEM * (a.length + b.length); left >= 0; edits++) {
    const round = new Int32Array(edits + 1);
    rounds.push(round);
    for (let diagonal = 0; diagonal <= edits; diagonal++) {
      const { start } = follows(edits, diagonal);
      const shift = edits - 2 * diagonal;
      let x = start;
      while (x < a.length && a[x] === b[x + shift]) x++;
      round[diagonal] = x;
      if (x >= a.length && x + shift >= b.length) {
        traceBack(diagonal);
        return true;
      }
      left -= x - start + 1;
      if (isDue(x - start + 1)) yield;
    }
  }
  return false;
}

/** Where each item stands, or -1 for one that is there more than once. */
export function* positionsOf(items: Int32Array): Work<Map<number, number>> {
  const positions = new Map<number, number>();
  for (const [index, item] of items.entries()) {
    positions.set(item, positions.has(item) ? -1 : index);
    if (isDue()) yield;
  }
  return positions;
}

/** Of the items that each list has just once, the most that keep their order, as in a patience diff. */
function* anchorsOf(a: Int32Array, b: Int32Array): Work<(readonly [number, number])[]> {
  const [inA, inB] = [yield* positionsOf(a), yield* positionsOf(b)];
  const partners = new Int32Array(a.length);
  const previous = new Int32Array(a.length);
  // For each length, the last item of the rising run that ends lowest.
  const ends: number[] = [];
  for (const [item, index] of inA) {
    if (isDue(4)) yield;
    const partner = inB.get(item) ?? -1;
    if (index < 0 || partner < 0) continue;
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (at(partners, at(ends, middle)) < partner) low = middle + 1;
      else high = middle;
    }
    partners[index] = partner;
    previous[index] = ends[low - 1] ?? -1;
    ends[low] = index;
  }
  const anchors = [];
  for (let index = ends.at(-1) ?? -1; index >= 0; index = at(previous, index)) {
    anchors.push([index, at(partners, index)] as const);
    if (isDue()) yield;
  }
  return anchors.reverse();
}
