import { isContainer } from './values.js';

/** Whether the JSON of a value is sure to be longer than `limit`. It reads no more than that much. */
export function isLongerThan(
  limit: number,
  root: unknown,
  isLeftOut?: (leaf: unknown) => boolean,
): boolean {
  let size = 0;
  const visit = (value: unknown): boolean => {
    size += isContainer(value) || isLeftOut?.(value) ? 2 : String(value).length + 1;
    if (size > limit || !isContainer(value)) return size > limit;
    if (Array.isArray(value)) return value.some(visit);
    return Object.keys(value).some((key) => {
      if (value[key] === undefined) return false;
      size += key.length + 3;
      return visit(value[key]);
    });
  };
  return visit(root);
}
