// How one call takes a value from the result of another, for `args-from` and `argumentsFrom` alike.
import { tryParse } from '../base/attempt.js';
import { parseTypedJson } from '../base/json.js';
import { asArray, asObject, pointerKeys, valueAt, type JsonObject } from '../base/values.js';

/** One member of `args-from` or `argumentsFrom`, such as `"/id": "create#/ticket/id"`. */
export interface ArgumentSource {
  /** The argument's pointer. */
  argument: string;
  /** The id of the earlier step. */
  step: string;
  /** The value's pointer in that step's data. */
  pointer: string;
}

export const isPointer = (text: unknown): text is string =>
  typeof text === 'string' && /^(\/|$)/.test(text) && !/~(?![01])/.test(text);

/** Undefined unless `argument` is the pointer of one, and `reference` is `ID#POINTER`. */
export function parseSource(argument: string, reference: unknown): ArgumentSource | undefined {
  const [step, pointer] = typeof reference === 'string' ? reference.split(/#(.*)/s) : [];
  return argument && isPointer(argument) && step && isPointer(pointer)
    ? { argument, step, pointer }
    : undefined;
}

/** The value of a block whose text is JSON. */
export function jsonIn(block: unknown): unknown {
  const { text } = asObject(block);
  return typeof text === 'string' ? tryParse(text, parseTypedJson) : undefined;
}

/** What pointers point into: a result's `structuredContent`, or else its first text that is JSON. */
export function dataOf({ structuredContent, content, contents }: JsonObject): unknown {
  // Some servers write null for "none".
  if (structuredContent != null) return structuredContent;
  for (const block of asArray(content ?? contents)) {
    const data = jsonIn(block);
    if (data !== undefined) return data;
  }
  return undefined;
}

/** The value at a pointer of some data. A list's `length` is no part of JSON. */
export const valueIn = (data: unknown, pointer: string): unknown =>
  pointerKeys(pointer).reduce(memberOf, data);

export const memberOf = (value: unknown, key: string): unknown =>
  Array.isArray(value) && key === 'length' ? undefined : valueAt(value, [key]);
