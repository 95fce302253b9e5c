import { isContainer, pointerTo } from './values.js';

/** A key of some JSON, or a value in it that is no container. */
export interface Leaf {
  value: unknown;
  pointer: string;
  /** The member that a value stands under, also through lists. A key has none. */
  key?: string;
}

export function* leavesOf(value: unknown, pointer = '', key = ''): Generator<Leaf> {
  if (!isContainer(value)) {
    yield { value, pointer, key };
    return;
  }
  const isList = Array.isArray(value);
  for (const [name, member] of Object.entries(value)) {
    const place = pointerTo(pointer, name);
    if (!isList) yield { value: name, pointer: place };
    yield* leavesOf(member, place, isList ? key : name);
  }
}
