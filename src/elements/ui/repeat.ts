import { getCommittedValue } from 'lit/directive-helpers.js';
import { Directive, directive, type ChildPart } from 'lit/directive.js';
// eslint-disable-next-line no-restricted-imports -- the one place that wraps it
import { repeat as litRepeat } from 'lit/directives/repeat.js';

type Arguments<Item> = [
  items: Iterable<Item>,
  keyOf: (item: Item, index: number) => unknown,
  template: (item: Item, index: number) => unknown,
];

class Repeat extends Directive {
  private rows: readonly ChildPart[] = [];

  render(...list: Arguments<unknown>): unknown {
    return litRepeat(...list);
  }

  override update(part: ChildPart, list: Arguments<unknown>): unknown {
    for (const { startNode, endNode } of this.rows)
      if (!startNode?.parentNode) (endNode as Comment | null)?.remove();
    const rows = getCommittedValue(part);
    // A copy, since Lit empties the array as it reuses the rows.
    this.rows = Array.isArray(rows) ? [...(rows as ChildPart[])] : [];
    return this.render(...list);
  }
}

/** Lit's `repeat`, less the comment node that it leaves behind for each row that it removes. */
export const repeat = directive(Repeat) as <Item>(...list: Arguments<Item>) => unknown;
