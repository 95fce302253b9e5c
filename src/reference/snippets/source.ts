import { stringifyJson } from '../../base/json.js';
import { ExactNumber, isContainer, sameJson } from '../../base/values.js';

export const quote = (text: string): string => JSON.stringify(text);

export const indent = (text: string, spaces: number): string =>
  text.replaceAll('\n', `\n${' '.repeat(spaces)}`);

/** True for a number that a 64-bit float would send as another. */
export const needsMoreDigits = (value: unknown): value is ExactNumber =>
  value instanceof ExactNumber && !(Number.isFinite(+value) && sameJson(+value, value));

export const holds = (value: unknown, test: (leaf: unknown) => boolean): boolean =>
  isContainer(value) ? Object.values(value).some((member) => holds(member, test)) : test(value);

/** A value as source code, with `scalar` spelling what JSON and the language spell differently. */
export function literal(
  value: unknown,
  scalar: (value: unknown) => string | undefined,
  key = quote,
): string {
  if (!isContainer(value)) return scalar(value) ?? stringifyJson(value);
  const isList = Array.isArray(value);
  const members = Object.entries(value).map(
    ([name, member]) => `\n${isList ? '' : `${key(name)}: `}${literal(member, scalar, key)},`,
  );
  const body = members.length ? `${indent(members.join(''), 2)}\n` : '';
  return isList ? `[${body}]` : `{${body}}`;
}
