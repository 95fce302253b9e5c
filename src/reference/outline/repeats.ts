import type { JsonObject } from '../../base/values.js';
import type { Field } from '../../schema/fields/field.js';

const NESTING = ['properties', 'patternProperties', 'additionalProperties', 'items', 'prefixItems'];
/** A shorter list of choices is no longer than the note that would stand for it. */
const MANY_CHOICES = 50;

export interface Place {
  pointer: string;
  /** As a reader would write it, such as `filter.and[]`. The root's is empty. */
  path: string;
}

/** Knows where each shape was first spelled out, and which shapes are being spelled out now. */
export class Shapes {
  private readonly ids = new Map<JsonObject, number>();
  readonly first = new Map<string, Place>();
  readonly open = new Map<string, Place>();

  /** Equal for fields that hold the same things, and empty for a field that holds nothing. */
  keyOf(field: Field): string {
    if (field.variants.length) {
      const keys = field.variants.map((variant) => this.keyOf(variant));
      return keys.some(Boolean)
        ? keys.map((key, index) => key || field.variants[index]?.kind).join('|')
        : '';
    }
    const ids = field.nodes.filter((node) => isShaping(node, field)).map((node) => this.idOf(node));
    return ids.length ? `${field.kind} ${ids.join()}` : '';
  }

  private idOf(node: JsonObject): number {
    if (!this.ids.has(node)) this.ids.set(node, this.ids.size);
    return this.ids.get(node) as number;
  }
}

function isShaping(node: JsonObject, { kind, options }: Field): boolean {
  if (kind === 'object' || kind === 'array')
    return 'required' in node || NESTING.some((keyword) => typeof node[keyword] === 'object');
  return options.length > MANY_CHOICES && Boolean(node.enum ?? node.oneOf ?? node.anyOf);
}
