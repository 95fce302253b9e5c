import { compareDecimals } from './decimal.js';

export type JsonObject = Record<string, unknown>;

/** A JSON number kept as its text, because a JavaScript number would change its digits. */
export class ExactNumber {
  constructor(readonly text: string) {}

  valueOf(): number {
    return Number(this.text);
  }

  toString(): string {
    return this.text;
  }

  /** Keeps `JSON.stringify` exact. A browser without `JSON.rawJSON` gets the digits as a string. */
  toJSON(): unknown {
    return (JSON as { rawJSON?(text: string): unknown }).rawJSON?.(this.text) ?? this.text;
  }
}

/** A plain number where that prints as `text`, and otherwise the text itself. */
export function exactNumber(text: string): number | ExactNumber {
  const number = Number(text);
  return String(number) === text ? number : new ExactNumber(text);
}

export const isNumber = (value: unknown): value is number | ExactNumber =>
  typeof value === 'number' || value instanceof ExactNumber;

/** An object or an array. */
export const isContainer = (value: unknown): value is JsonObject | unknown[] =>
  typeof value === 'object' && value !== null && !(value instanceof ExactNumber);

export const isObject = (value: unknown): value is JsonObject =>
  isContainer(value) && !Array.isArray(value);

// Servers send anything, so each reader of their data goes through these.
export const asObject = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const asArray = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const asText = (value: unknown): string => (typeof value === 'string' ? value : '');

/** Orders numbers by their exact values. Only those that round to one double need their digits read. */
export const compareNumbers = (a: number | ExactNumber, b: number | ExactNumber): number =>
  +a === +b ? compareDecimals(String(a), String(b)) : +a - +b;

/** Equality by value: key order and the spelling of a number (`6` or `6.0`) do not count. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (isNumber(a) && isNumber(b)) return compareNumbers(a, b) === 0;
  if (!isContainer(a) || !isContainer(b)) return false;
  const keys = Object.keys(a);
  return (
    Array.isArray(a) === Array.isArray(b) &&
    keys.length === Object.keys(b).length &&
    keys.every(
      (key) => Object.hasOwn(b, key) && sameJson((a as JsonObject)[key], (b as JsonObject)[key]),
    )
  );
}

/** The JSON Pointer of a member. */
export const pointerTo = (parent: string, key: string | number): string =>
  `${parent}/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`;

export const pointerKeys = (pointer: string): string[] =>
  pointer
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));

/** The value at a path of own keys. */
export const valueAt = (root: unknown, keys: readonly string[]): unknown =>
  keys.reduce<unknown>(
    (value, key) =>
      isContainer(value) && Object.hasOwn(value, key) ? (value as JsonObject)[key] : undefined,
    root,
  );
