import type { JsonObject } from '../../base/values.js';
import type { Field } from '../../schema/fields/field.js';

const NESTING =
  /^(properties|(pattern|additional)Properties|items|prefixItems|required|if|dependen\w+)$/;
/** A shorter list of choices is no longer than the note that would stand for it. */
const MANY_CHOICES = 50;

export interface Place {
  pointer: string;
  /** As a reader would write it, such as `filter.and[]`. The root's is empty. */
  path: string;
}

/** Knows where each shape was first spelled out, and which shapes are being spelled out now. */
export class Shapes {
  private readonly ids = new Map<unknown, number>();
  readonly first = new Map<string, Place>();
  readonly open = new Map<string, Place>();

  /** Equal for fields that hold the same things, and empty for a field that holds nothing. */
  keyOf(field: Field): string {
    if (field.variants.length) {
      const keys = field.variants.map((variant) => this.keyOf(variant));
      if (!keys.some(Boolean)) return '';
      return field.variants
        .map(({ kind, nodes }, index) => keys[index] || `${kind} ${this.idOf(nodes.at(-1))}`)
        .join('|');
    }
    const ids = field.nodes.filter((node) => isShaping(node, field)).map((node) => this.idOf(node));
    return ids.length ? `${field.kind} ${ids.join()}` : '';
  }

  private idOf(node: unknown): number {
    if (!this.ids.has(node)) this.ids.set(node, this.ids.size);
    return this.ids.get(node) as number;
  }
}

function isShaping(node: JsonObject, { kind, options }: Field): boolean {
  if (kind === 'object' || kind === 'array')
    return Object.keys(node).some((key) => NESTING.test(key) && typeof node[key] === 'object');
  return options.length > MANY_CHOICES && Boolean(node.enum ?? node.oneOf ?? node.anyOf);
}
