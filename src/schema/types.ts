import { decimalOf } from '../base/decimal.js';
import { isNumber } from '../base/values.js';

/** Whether a value has one of a schema's types. */
export function hasType(value: unknown, types: unknown[]): boolean {
  if (isNumber(value))
    return types.includes('number') || (types.includes('integer') && isInteger(value));
  return types.includes(value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value);
}

function isInteger(number: unknown): boolean {
  if (typeof number === 'number') return Number.isInteger(number);
  const { digits, exponent } = decimalOf(String(number));
  return exponent >= digits.length;
}
