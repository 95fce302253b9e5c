import { isJsonNumber } from '../../base/json.js';
import { exactNumber, isNumber, isObject, valueAt } from '../../base/values.js';
import type { Field } from './field.js';

/**
 * A copy of `target` with a value at `keys`, or undefined where there is no such place. As if it
 * were pasted, an id keeps its digits and takes the type of its `field`: text or number.
 */
export function withValueAt(
  target: unknown,
  [key, ...rest]: string[],
  value: unknown,
  field?: Field,
): unknown {
  if (key === undefined) {
    if (field?.kind === 'string' && isNumber(value)) return String(value);
    const isDigits = field?.kind === 'number' && typeof value === 'string' && isJsonNumber(value);
    return isDigits ? exactNumber(value) : value;
  }
  const container = target ?? (field?.kind === 'array' ? [] : {});
  if (Array.isArray(container)) {
    if (!isIndex(key) || +key > container.length) return undefined;
    const item = withValueAt(container[+key], rest, value, field?.item(+key));
    return item === undefined ? undefined : container.toSpliced(+key, 1, item);
  }
  if (!isObject(container)) return undefined;
  const declared = field?.properties.find(({ name }) => name === key)?.field ?? field?.entry(key);
  const member = withValueAt(valueAt(container, [key]), rest, value, declared);
  return member === undefined ? undefined : { ...container, [key]: member };
}

const isIndex = (key: string) => /^(0|[1-9]\d*)$/.test(key);
