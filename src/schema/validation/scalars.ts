import { decimalOf } from '../../base/decimal.js';
import { compareNumbers, isNumber, type ExactNumber, type JsonObject } from '../../base/values.js';
import type { Context } from './context.js';
import type { Outcome } from './outcome.js';

type JsonNumber = number | ExactNumber;

const STEPS_PER_PATTERN = 5;
const NUMBER_RULES = [
  ['minimum', (value, limit) => compareNumbers(value, limit) >= 0],
  ['maximum', (value, limit) => compareNumbers(value, limit) <= 0],
  ['exclusiveMinimum', (value, limit) => compareNumbers(value, limit) > 0],
  ['exclusiveMaximum', (value, limit) => compareNumbers(value, limit) < 0],
  ['multipleOf', isMultiple],
] as const satisfies [string, (value: JsonNumber, limit: JsonNumber) => boolean][];

export function checkNumber(
  node: JsonObject,
  value: JsonNumber,
  outcome: Outcome,
  context: Context,
): void {
  for (const [keyword, holds] of NUMBER_RULES) {
    const limit = node[keyword];
    if (!isNumber(limit)) continue;
    context.spend(digitsKept(value) + digitsKept(limit));
    if (!holds(value, limit)) outcome.fail(keyword, { params: { limit } });
  }
}

export function checkString(
  node: JsonObject,
  text: string,
  outcome: Outcome,
  context: Context,
): void {
  if (node.minLength !== undefined || node.maxLength !== undefined) {
    context.spend(text.length >> 6);
    checkSize(node, 'Length', countCodePoints(text), outcome);
  }
  const { pattern } = node;
  if (typeof pattern !== 'string') return;
  context.spend(STEPS_PER_PATTERN);
  if (context.patterns.test(pattern, text, outcome) === false)
    outcome.fail('pattern', { params: node });
}

export function checkSize(
  node: JsonObject,
  unit: 'Length' | 'Items' | 'Properties',
  size: number,
  outcome: Outcome,
): void {
  const [least, most] = [`min${unit}`, `max${unit}`] as const;
  if (size < Number(node[least])) outcome.fail(least, { params: { limit: node[least] } });
  if (size > Number(node[most])) outcome.fail(most, { params: { limit: node[most] } });
}

const digitsKept = (number: JsonNumber) => (typeof number === 'number' ? 0 : number.text.length);

function countCodePoints(text: string): number {
  let count = 0;
  for (let index = 0; index < text.length; count++)
    index += (text.codePointAt(index) ?? 0) > 0xffff ? 2 : 1;
  return count;
}

/** Judged on the digits, where 0.3 is a multiple of 0.1. */
function isMultiple(value: JsonNumber, divisor: JsonNumber): boolean {
  const a = decimalOf(String(value));
  const b = decimalOf(String(divisor));
  if (!a.sign || !b.sign) return true;
  const zeros = a.exponent - b.exponent - BigInt(a.digits.length - b.digits.length);
  // Each zero brings a 2 and a 5, and the divisor has fewer than four of either for each digit.
  const useful = BigInt(4 * b.digits.length);
  return (
    zeros >= 0 &&
    (BigInt(a.digits) * 10n ** (zeros < useful ? zeros : useful)) % BigInt(b.digits) === 0n
  );
}
