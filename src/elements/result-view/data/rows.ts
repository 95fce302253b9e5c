import { stringifyJson } from '../../../base/json.js';
import { isContainer, isObject, type JsonObject } from '../../../base/values.js';

export interface Rows {
  /** Where the list is, as keys from the root. */
  path: string[];
  items: JsonObject[];
  columns: string[];
  /** The value without the list, if that leaves anything. */
  rest?: JsonObject;
}

const MOST_COLUMNS = 60;
const DEEPEST = 2;

function columnsOf(items: unknown[]): string[] | undefined {
  const columns = new Set<string>();
  let previous: string[] = [];
  let cells = 0;
  for (const item of items) {
    if (!isObject(item)) return undefined;
    let position = 0;
    for (const key in item) {
      // Most rows have the keys of the one before, which is cheaper to see than to look up.
      if (key !== previous[position++] && columns.add(key).size > MOST_COLUMNS) return undefined;
    }
    if (position !== previous.length) previous = Object.keys(item);
    cells += position;
  }
  return items.length > 1 && cells && cells * 2 > items.length * columns.size
    ? [...columns]
    : undefined;
}

/** The longest list of like objects near the top of a value. */
export function findRows(value: unknown, depth = 0): Rows | undefined {
  if (Array.isArray(value)) {
    const columns = columnsOf(value);
    return columns && { path: [], items: value as JsonObject[], columns };
  }
  if (!isObject(value) || depth === DEEPEST) return undefined;
  let best: Rows | undefined;
  for (const key in value) {
    const rows = findRows(value[key], depth + 1);
    if (rows && rows.items.length > (best?.items.length ?? 0))
      best = { ...rows, path: [key, ...rows.path] };
  }
  if (!best) return undefined;
  const { path, rest } = best;
  const others = Object.entries(value).flatMap(([key, member]) =>
    key !== path[0] ? [[key, member]] : rest ? [[key, rest]] : [],
  );
  return { ...best, rest: others.length ? (Object.fromEntries(others) as JsonObject) : undefined };
}

export const cellOf = (item: JsonObject | undefined, column: string): unknown =>
  item && Object.hasOwn(item, column) ? item[column] : undefined;

// A cell can hold megabytes, and is read again at each scroll and each letter of a search.
const texts = new WeakMap<object, string>();

/** A value as it reads in a cell. */
export function cellText(value: unknown): string {
  if (!isContainer(value)) return value === undefined ? '' : `${value as string | number}`;
  const text = texts.get(value) ?? stringifyJson(value);
  texts.set(value, text);
  return text;
}
