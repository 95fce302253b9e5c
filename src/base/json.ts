import { ExactNumber, exactNumber, type JsonObject } from './values.js';

export const MAX_DEPTH = 256;

// Stands in for an exact number during a native stringify. Random, so no data can forge it.
const MARK = `n${Math.random().toString(36).slice(2)}`;
const MARKED = new RegExp(`"${MARK}([^"]+)"`, 'g');
// During a native parse, the nth long number stands as n times this. Any number as large is long.
const UNIT = 1e200;
const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/;
// Written out in place of {16} and {3}, which lets the engine skip ahead and scan four times as fast.
const LONG_NUMBER = `${'[\\d.]'.repeat(16)}[\\d.]*|\\d[eE][+-]?\\d\\d\\d`;
const NUMBER_CHARACTER = /[\d.eE+-]/;

export const isJsonNumber = (text: string): boolean => NUMBER.test(text);

/**
 * Parses natively, but keeps each number that would lose digits as an `ExactNumber`.
 * Throws a SyntaxError for bad JSON, and a RangeError past `MAX_DEPTH` levels.
 */
export const parseJson = (text: string): unknown => parse(text, new RegExp(LONG_NUMBER, 'g'));

/** Like `parseJson`, for what a person typed: `6.0` and `1e3` also keep their spelling. */
export function parseTypedJson(text: string): unknown {
  JSON.parse(text); // Reports an error at its position in the text as typed.
  return parse(text, /\d/g);
}

/** `JSON.stringify` that writes an `ExactNumber` or a bigint digit for digit. */
export function stringifyJson(value: unknown, indent?: number): string {
  let marks = 0;
  const mark = function (this: JsonObject, key: string, member: unknown) {
    const own = this[key];
    if (!(own instanceof ExactNumber || typeof own === 'bigint')) return member;
    marks++;
    return MARK + String(own);
  };
  const text = JSON.stringify(value, mark, indent) ?? '';
  return marks ? text.replace(MARKED, '$1') : text;
}

/** A copy that shares nothing with `value`, and in which every number keeps its spelling. */
export const copyJson = <Value>(value: Value): Value =>
  parseTypedJson(stringifyJson(value)) as Value;

function parse(text: string, candidates: RegExp): unknown {
  const numbers: unknown[] = [];
  const root = [JSON.parse(markNumbers(text, candidates, numbers)) as unknown];
  restore(root, 0, numbers);
  return root[0];
}

/** Moves each number that a native parse would change from the text to `numbers`. */
function markNumbers(text: string, candidates: RegExp, numbers: unknown[]): string {
  let marked = '';
  let copied = 0;
  let nextString = text.indexOf('"');
  for (let match; (match = candidates.exec(text));) {
    let stringEnd = 0;
    while (nextString >= 0 && nextString < match.index) {
      stringEnd = endOfString(text, nextString);
      nextString = text.indexOf('"', stringEnd);
    }
    if (stringEnd > match.index) {
      candidates.lastIndex = stringEnd;
      continue;
    }
    let start = match.index;
    let end = candidates.lastIndex;
    while (NUMBER_CHARACTER.test(text.charAt(start - 1))) start--;
    while (NUMBER_CHARACTER.test(text.charAt(end))) end++;
    candidates.lastIndex = end;
    const token = text.slice(start, end);
    const number = isJsonNumber(token) ? exactNumber(token) : 0;
    if (number instanceof ExactNumber || number >= UNIT) {
      marked += `${text.slice(copied, start)}${numbers.push(number)}e200`;
      copied = end;
    }
  }
  return copied ? marked + text.slice(copied) : text;
}

/** The position after the string that opens at `start`. */
export function endOfString(text: string, start: number): number {
  for (let quote = start; (quote = text.indexOf('"', quote + 1)) > 0;) {
    let backslashes = 0;
    while (text[quote - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
  return text.length;
}

/** Checks the depth, and turns marks back into numbers. */
function restore(container: object, depth: number, numbers: unknown[]): void {
  if (depth > MAX_DEPTH) throw new RangeError(`JSON nested deeper than ${MAX_DEPTH} levels`);
  const members = container as Record<string | number, unknown>;
  if (Array.isArray(container)) {
    for (let index = 0; index < container.length; index++) visit(members, index, depth, numbers);
  } else {
    for (const key in members) visit(members, key, depth, numbers);
  }
}

function visit(members: JsonObject, key: string | number, depth: number, numbers: unknown[]): void {
  const member = members[key];
  if (typeof member === 'object' && member) restore(member, depth + 1, numbers);
  else if (typeof member === 'number' && member >= UNIT)
    members[key] = numbers[Math.round(member / UNIT) - 1];
}
