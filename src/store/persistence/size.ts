import { isLongerThan } from '../../base/json-length.js';
import { without } from '../../base/without.js';
import { LIMITS } from './storage.js';

export const isTooLarge = (root: unknown, isLeftOut?: (leaf: unknown) => boolean): boolean =>
  isLongerThan(LIMITS.item, root, isLeftOut);

const isLongText = (leaf: unknown) => typeof leaf === 'string' && leaf.length > LIMITS.item / 2;

/** What of some input fits an item, if any. A picked file must not cost the reader the other fields. */
export function fitted<Input>(input: Input): Input | undefined {
  if (!isTooLarge(input)) return input;
  return isTooLarge(input, isLongText) ? undefined : (without(input, isLongText) as Input);
}
