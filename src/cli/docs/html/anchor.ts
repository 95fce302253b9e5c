import type { Side } from '../../../reference/outline/index.js';

/** A parameter's id in its page, such as `input/filter/tags`. It needs no escaping in a link. */
export const anchorOf = (side: Side, pointer: string): string =>
  side + pointer.replace(/[^\p{L}\p{N}/*~.-]/gu, '_');
