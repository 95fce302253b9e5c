import { decimalOf } from '../decimal.js';
import { hashText, mix } from '../hash.js';
import { compareNumbers, ExactNumber, isContainer, type JsonObject } from '../values.js';
import { isDue, type Work } from './work.js';

/** A long text goes by its length and its ends. */
const HASHED_END = 500;
/** A container with fewer values than this is hashed again sooner than remembered. */
const WORTH_REMEMBERING = 64;

export function hashLeaf(leaf: unknown): number {
  if (typeof leaf === 'string') {
    const isLong = leaf.length > 2 * HASHED_END;
    const ends = isLong ? leaf.slice(0, HASHED_END) + leaf.slice(-HASHED_END) : leaf;
    return hashText(ends, leaf.length);
  }
  if (!(leaf instanceof ExactNumber)) return hashText(String(leaf), -1);
  const isPlain = Number.isFinite(+leaf) && !compareNumbers(leaf, +leaf);
  return isPlain ? hashLeaf(+leaf) : hashLeaf(decimalOf(leaf.text).digits);
}

/** Equal values have equal hashes. They only choose what is compared with what, so a collision hides nothing. */
export class Hashes {
  private readonly known = new Map<unknown, number>();
  private visited = 0;

  *ofEach(items: readonly unknown[]): Work<Int32Array> {
    const hashes = new Int32Array(items.length);
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      hashes[index] = isContainer(item) ? yield* this.of(item) : hashLeaf(item);
      if (isDue(2)) yield;
    }
    return hashes;
  }

  private *of(container: JsonObject | unknown[]): Work<number> {
    let hash = this.known.get(container);
    if (hash !== undefined) return hash;
    const start = this.visited;
    const isList = Array.isArray(container);
    hash = +isList;
    for (const key of isList ? container.keys() : Object.keys(container)) {
      const member = (container as JsonObject)[key];
      const own = isContainer(member) ? yield* this.of(member) : hashLeaf(member);
      // A sum, since the order of keys does not count.
      hash = isList ? mix(mix(hash, own), 1) : (hash + hashText(key as string, own)) | 0;
      this.visited++;
      if (isDue(2)) yield;
    }
    if (this.visited - start > WORTH_REMEMBERING) this.known.set(container, hash);
    return hash;
  }
}
