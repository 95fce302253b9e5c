import { isContainer, isObject, valueAt } from '../values.js';
import { align, positionsOf } from './align.js';
import { hashLeaf, type Hashes } from './hashes.js';
import { isDue, type Work } from './work.js';

/** Names that may tell one row from the others, the surest first. */
const IDENTITIES = [/^_?(id|uuid|guid)$/i, /^(key|ur[il]|path|slug|name)$/i, /(_id|Id|ID)$/];
const MOST_TRIED = 3;

/** Takes a row of each list, or -1 for the list that has none to go with the other's. */
export type OnPair = (indexA: number, indexB: number) => Work<void> | undefined;

/** Goes through two lists side by side, so that an added or a removed row does not shift the rest. */
export function* pairRows(a: unknown[], b: unknown[], hashes: Hashes, onPair: OnPair): Work<void> {
  const ids = yield* identitiesOf(a, b);
  const matches = yield* align(...(ids ?? [yield* hashes.ofEach(a), yield* hashes.ofEach(b)]));
  const idsOfB = ids && (yield* positionsOf(ids[1]));
  // With ids that the lists share, another id is another row. Fresh ids, as of two new tickets, say nothing.
  const goesById = ids?.[0].some((id) => idsOfB?.has(id));
  let [x, y] = [0, 0];
  for (let toA = 0; toA <= a.length; toA++) {
    const toB = matches[toA] ?? b.length;
    if (toB < 0) continue;
    while (x < toA || y < toB) {
      const surplus = toA - x - (toB - y);
      const [spare, other] = surplus > 0 ? [a[x], b[y]] : [b[y], a[x]];
      const isPair = x < toA && y < toB && !goesById && (!surplus || resembles(spare, other));
      const takesA = isPair || (goesById ? x < toA : surplus > 0);
      const work = onPair(takesA ? x++ : -1, isPair || !takesA ? y++ : -1);
      if (work) yield* work;
      if (isDue(4)) yield;
    }
    const work = toA < a.length && onPair(x++, y++);
    if (work) yield* work;
    if (isDue()) yield;
  }
}

/** The hashes of the rows' ids, where every row has one. */
function* identitiesOf(a: unknown[], b: unknown[]): Work<[Int32Array, Int32Array] | undefined> {
  const keys = isObject(a[0]) ? Object.keys(a[0]) : [];
  const names = IDENTITIES.flatMap((pattern) => keys.filter((key) => pattern.test(key)));
  for (const name of names.slice(0, MOST_TRIED)) {
    const first = yield* idsOf(a, name);
    const second = first && (yield* idsOf(b, name));
    if (first && second) return [first, second];
  }
  return undefined;
}

function* idsOf(rows: unknown[], name: string): Work<Int32Array | undefined> {
  const ids = new Int32Array(rows.length);
  for (const [index, row] of rows.entries()) {
    const id = valueAt(row, [name]);
    if (id == null || isContainer(id)) return undefined;
    ids[index] = hashLeaf(id);
    if (isDue(2)) yield;
  }
  // Among many rows, a few hashes collide.
  return (yield* positionsOf(ids)).size > rows.length * 0.99 ? ids : undefined;
}

/** Whether half of a row's plain values are in the other too. It costs no more than the size of `row`. */
function resembles(row: unknown, other: unknown): boolean {
  if (!isContainer(row) || !isContainer(other)) return !isContainer(row) && !isContainer(other);
  const plain = Object.entries(row).filter(([, value]) => !isContainer(value));
  const shared = plain.filter(([key, value]) => {
    const counterpart = valueAt(other, [key]);
    return !isContainer(counterpart) && String(counterpart) === String(value);
  });
  return shared.length * 2 >= plain.length;
}
