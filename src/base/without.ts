import { isContainer } from './values.js';

/** A copy of some JSON without the keys and the plain values for which `isUnwanted` holds. */
export function without(value: unknown, isUnwanted: (leaf: unknown) => boolean): unknown {
  if (!isContainer(value)) return value;
  const isList = Array.isArray(value);
  const members = Object.entries(value)
    .filter(([key]) => isList || !isUnwanted(key))
    .filter(([, member]) => isContainer(member) || !isUnwanted(member))
    .map(([key, member]) => [key, without(member, isUnwanted)] as const);
  return isList ? members.map(([, item]) => item) : Object.fromEntries(members);
}
