import { isContainer } from '../../base/values.js';
import { without } from '../../base/without.js';
import { LIMITS } from './storage.js';

/** Whether the JSON of a value is sure to be too long for an item. It reads no more than that much. */
export function isTooLarge(root: unknown, isLeftOut?: (leaf: unknown) => boolean): boolean {
  let size = 0;
  const visit = (value: unknown): boolean => {
    size += isContainer(value) || isLeftOut?.(value) ? 2 : String(value).length + 1;
    if (size > LIMITS.item || !isContainer(value)) return size > LIMITS.item;
    if (Array.isArray(value)) return value.some(visit);
    return Object.keys(value).some((key) => {
      if (value[key] === undefined) return false;
      size += key.length + 3;
      return visit(value[key]);
    });
  };
  return visit(root);
}

const isLongText = (leaf: unknown) => typeof leaf === 'string' && leaf.length > LIMITS.item / 2;

/** What of some input fits an item, if any. A picked file must not cost the reader the other fields. */
export function fitted<Input>(input: Input): Input | undefined {
  if (!isTooLarge(input)) return input;
  return isTooLarge(input, isLongText) ? undefined : (without(input, isLongText) as Input);
}
