import { compareDecimals } from '../../../base/decimal.js';
import { literalPattern } from '../../../base/text.js';
import { isNumber, type JsonObject } from '../../../base/values.js';
import { cellOf, cellText } from './rows.js';
import { sortSliced, STRIDE } from './sliced.js';

export interface Order {
  column: string;
  sign: number;
}

interface SortKey {
  item: JsonObject;
  text: string;
  /** The cell as a plain decimal, if it is a number. */
  digits?: string;
  number: number;
}

// Such as -12.50, $1,200.5, 9.25% or 3.5 kg: servers send amounts as strings to keep them exact.
const AMOUNT =
  /^([-+−]?)\p{Sc}?(-?(?:(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d{1,4})?)(?: ?[%\p{Sc}]| [\p{L}°/]{1,9})?$/u;
const LONGEST_AMOUNT = 200;
// Beside 1.2.3, the 1.10 of a column is a version too, and comes after 1.9.
const VERSION = /^\d+\.\d+\.\d/;

/** The plain decimal that a cell holds, as a number or as a string. */
function digitsOf(cell: unknown): string | undefined {
  if (isNumber(cell)) return String(cell);
  const match = typeof cell === 'string' && cell.length < LONGEST_AMOUNT && AMOUNT.exec(cell);
  if (!match) return undefined;
  const [, sign, digits = ''] = match;
  return (sign && sign !== '+' ? '-' : '') + digits.replaceAll(',', '');
}

/** Numbers by their exact values, then texts. Empty cells go last in both directions. */
export function* sortRows(
  items: JsonObject[],
  { column, sign }: Order,
): Generator<undefined, JsonObject[]> {
  const keys: SortKey[] = [];
  let hasVersions = false;
  for (const item of items) {
    const cell = cellOf(item, column);
    const text = cell === null ? '' : cellText(cell);
    const digits = digitsOf(cell);
    hasVersions ||= VERSION.test(text);
    if (keys.push({ item, text, digits, number: Number(digits) }) % STRIDE === 0) yield;
  }
  const collator = new Intl.Collator(undefined, { numeric: true });
  const compare = (a: SortKey, b: SortKey) => {
    if (hasVersions) return collator.compare(a.text, b.text);
    if (!a.digits || !b.digits) return +!a.digits - +!b.digits || collator.compare(a.text, b.text);
    // Two long numbers can round to the same one.
    return a.number - b.number || (a.digits === b.digits ? 0 : compareDecimals(a.digits, b.digits));
  };
  const sorted = yield* sortSliced(keys, (a, b) => +!a.text - +!b.text || sign * compare(a, b));
  return sorted.map(({ item }) => item);
}

export function* searchRows(
  items: JsonObject[],
  query: string,
): Generator<undefined, JsonObject[]> {
  if (!query) return items;
  const pattern = literalPattern(query);
  const found: JsonObject[] = [];
  for (const [index, item] of items.entries()) {
    if (Object.values(item).some((cell) => pattern.test(cellText(cell)))) found.push(item);
    if (index % STRIDE === 0) yield;
  }
  return found;
}
