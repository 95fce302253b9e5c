import { isContainer, isObject } from '../values.js';

export const MASK = '••••••';

/** Tells whether a text, a result or the like has a mask in it, so that a view can say so. */
export function isMasked(value: unknown): boolean {
  if (typeof value === 'string') return value.includes(MASK);
  if (Array.isArray(value)) return value.some(isMasked);
  // `Object.values` would make a list for each of 50,000 rows.
  if (isObject(value)) for (const key in value) if (isMasked(value[key])) return true;
  return false;
}

/**
 * Passes each key and each value that is no container through `mask`, a value with the key that it
 * stands under. Only what changes is copied, so a large result without secrets costs one walk.
 */
export function maskStrings(
  value: unknown,
  mask: (leaf: unknown, key: string) => unknown,
  key = '',
): unknown {
  if (!isContainer(value)) return mask(value, key);
  if (Array.isArray(value)) {
    let copy: unknown[] | undefined;
    value.forEach((item, index) => {
      const shown = maskStrings(item, mask, key);
      if (shown !== item) (copy ??= [...value])[index] = shown;
    });
    return copy ?? value;
  }
  const names = Object.keys(value);
  let members: Map<string, unknown> | undefined;
  names.forEach((name, index) => {
    const shown = maskStrings(value[name], mask, name);
    let shownName = mask(name, '') as string;
    if (!members && shown === value[name] && shownName === name) return;
    members ??= new Map(Object.entries(value).slice(0, index));
    // Two keys that are both secrets must stay two members.
    while (members.has(shownName)) shownName += '•';
    members.set(shownName, shown);
  });
  return members ? Object.fromEntries(members) : value;
}
