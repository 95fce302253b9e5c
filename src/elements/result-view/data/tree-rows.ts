import { literalPattern } from '../../../base/text.js';
import { isContainer, type JsonObject } from '../../../base/values.js';
import { cellText } from './rows.js';
import { STRIDE } from './sliced.js';

export interface Row {
  key?: string | number;
  value: unknown;
  depth: number;
}

// Containers start open, level by level, while about this many rows show.
const ROWS_AT_FIRST = 60;

// Counting an object's keys takes as long as it has keys, and each scroll asks again.
const sizes = new WeakMap<object, number>();

export function sizeOf(container: object): number {
  if (Array.isArray(container)) return container.length;
  const size = sizes.get(container) ?? Object.keys(container).length;
  sizes.set(container, size);
  return size;
}

function* membersOf(container: object): Generator<[string | number, unknown]> {
  if (Array.isArray(container)) yield* container.entries();
  else for (const key in container) yield [key, (container as JsonObject)[key]];
}

export function openAtFirst(root: unknown): Set<unknown> {
  const open = new Set<unknown>();
  const waiting = isContainer(root) ? [root] : [];
  let room = ROWS_AT_FIRST;
  for (const container of waiting) {
    const size = sizeOf(container);
    if (size > room) continue;
    room -= size;
    open.add(container);
    waiting.push(...Object.values(container).filter(isContainer));
  }
  return open;
}

/** The members of a container, and those of each that is open. */
export function* unfoldedRows(
  container: unknown,
  open: Set<unknown>,
  depth = 0,
  rows: Row[] = [],
): Generator<undefined, Row[]> {
  if (!depth && !(isContainer(container) && sizeOf(container)))
    return [{ value: container, depth }];
  for (const [key, value] of membersOf(container as object)) {
    if (rows.push({ key, value, depth }) % STRIDE === 0) yield;
    if (open.has(value)) yield* unfoldedRows(value, open, depth + 1, rows);
  }
  return rows;
}

/** The rows as they are, but for those below the one at `index`, which has been opened or closed. */
export function* toggledRows(
  rows: Row[],
  index: number,
  open: Set<unknown>,
): Generator<undefined, Row[]> {
  const { value, depth } = rows[index] as Row;
  const end = rows.findIndex((row, position) => position > index && row.depth <= depth);
  const below = open.has(value) ? yield* unfoldedRows(value, open, depth + 1) : [];
  return rows.slice(0, index + 1).concat(below, end < 0 ? [] : rows.slice(end));
}

/** Each match, with the containers that hold it and with all that it holds. */
export function* foundRows(
  root: unknown,
  query: string,
): Generator<undefined, { rows: Row[]; matches: number }> {
  const pattern = literalPattern(query);
  const rows: Row[] = [];
  let matches = 0;
  let steps = 0;
  function* visit(container: object, depth: number, isInMatch: boolean): Generator<undefined> {
    for (const [key, value] of membersOf(container)) {
      const length = rows.push({ key, value, depth });
      const isMatch =
        (typeof key === 'string' && pattern.test(key)) ||
        (!isContainer(value) && pattern.test(cellText(value)));
      if (isMatch) matches++;
      if (isContainer(value)) yield* visit(value, depth + 1, isInMatch || isMatch);
      if (!isInMatch && !isMatch && rows.length === length) rows.pop();
      if (++steps % STRIDE === 0) yield;
    }
  }
  yield* visit(isContainer(root) ? root : [root], 0, false);
  return { rows, matches };
}
