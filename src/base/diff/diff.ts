import { isContainer, isObject, sameJson, type JsonObject } from '../values.js';
import { Hashes } from './hashes.js';
import { jsonIn, linesOf } from './read-text.js';
import { pairRows } from './rows.js';
import { isDue, type Work } from './work.js';

/** The last step of the way to a value. The root has none. */
export interface Place {
  parent?: Place;
  /** An index counts in the second value, and for what was removed in the first. */
  key: string | number;
  /** Set where the parent is a text, which was read as JSON or line by line. */
  within?: 'json' | 'lines';
}

/** One that was added has no `before`, and one that was removed no `after`. */
export interface Change {
  place?: Place;
  before?: unknown;
  after?: unknown;
}

export interface Diff {
  /** The first ones, in the order of the values. */
  changes: Change[];
  count: number;
}

/**
 * How two JSON values differ. The order of keys and the spelling of a number do not count. A text
 * that holds JSON goes by its structure too, and any other by its lines.
 */
export function* diff(before: unknown, after: unknown, mostListed = Infinity): Work<Diff> {
  const differ = new Differ(mostListed);
  yield* differ.compare(before, after) ?? [];
  return differ.found;
}

/** `sameJson`, for values so large that it has to pause. */
export function* isSame(a: unknown, b: unknown): Work<boolean> {
  if (!isContainer(a) || !isContainer(b) || a === b) return sameJson(a, b);
  const isList = Array.isArray(a);
  const sizeOf = (each: object) => (Array.isArray(each) ? each : Object.keys(each)).length;
  if (isList !== Array.isArray(b) || sizeOf(a) !== sizeOf(b)) return false;
  for (const key of isList ? a.keys() : Object.keys(a)) {
    const [x, y] = [(a as JsonObject)[key], (b as JsonObject)[key]];
    if (!Object.hasOwn(b, key) || (x !== y && !(yield* isSame(x, y)))) return false;
    if (isDue()) yield;
  }
  return true;
}

const own = (object: JsonObject, key: string) =>
  Object.hasOwn(object, key) ? object[key] : undefined;

class Differ {
  readonly found: Diff = { changes: [], count: 0 };
  private readonly hashes = new Hashes();

  constructor(private readonly mostListed: number) {}

  /** Most values are plain, and are settled at once. For the others it gives the work to do. */
  compare(
    before: unknown,
    after: unknown,
    place?: Place,
    within?: Place['within'],
  ): Work<void> | undefined {
    if (before === after) return;
    if (Array.isArray(before) && Array.isArray(after))
      return this.lists(before, after, place, within);
    if (isObject(before) && isObject(after)) return this.objects(before, after, place, within);
    if (typeof before === 'string' && typeof after === 'string')
      return this.texts(before, after, place);
    if (!sameJson(before, after)) this.add({ place, before, after });
  }

  private add(change: Change): void {
    if (this.found.count++ < this.mostListed) this.found.changes.push(change);
  }

  private *objects(a: JsonObject, b: JsonObject, parent?: Place, within?: Place['within']) {
    for (const key of Object.keys(a)) {
      const work = this.compare(a[key], own(b, key), { parent, key, within });
      if (work) yield* work;
      if (isDue()) yield;
    }
    for (const key of Object.keys(b)) {
      if (!Object.hasOwn(a, key)) this.compare(undefined, b[key], { parent, key, within });
      if (isDue()) yield;
    }
  }

  private lists(a: unknown[], b: unknown[], parent?: Place, within?: Place['within']) {
    return pairRows(a, b, this.hashes, (x, y) => {
      const [before, after] = [a[x], b[y]];
      if (before === after) return;
      const place = { parent, key: y < 0 ? x : y, within };
      if (within !== 'lines') return this.compare(before, after, place);
      this.add({ place, before, after });
    });
  }

  private *texts(before: string, after: string, place?: Place): Work<void> {
    const first = yield* jsonIn(before);
    const second = first && (yield* jsonIn(after));
    if (second && Array.isArray(first) === Array.isArray(second))
      yield* this.compare(first, second, place, 'json') ?? [];
    else if (before.includes('\n') || after.includes('\n'))
      yield* this.lists(yield* linesOf(before), yield* linesOf(after), place, 'lines');
    else this.add({ place, before, after });
  }
}
