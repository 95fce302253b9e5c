import { asArray, asObject, isObject, valueAt, type JsonObject } from '../../base/values.js';
import type { SchemaDocument } from '../document.js';
import type { Context } from './context.js';

/** A property's name, or null for the value itself. */
type Tag = string | null;

// Longer lists and deeper inheritance than these do not tell alternatives apart.
const MOST_CONSTANTS = 32;
const MOST_PARTS = 8;

/** Finds the alternatives that a value can fit by their constants, without trying each. */
export class UnionIndex {
  private readonly tag: Tag = null;
  private readonly byConstant = new Map<unknown, unknown[]>();
  private readonly untagged: unknown[] = [];

  constructor(
    private readonly document: SchemaDocument,
    private readonly branches: unknown[],
    private readonly context: Context,
  ) {
    const constants = branches.map((branch) => this.constantsOf(branch));
    this.tag = mostTelling(constants);
    branches.forEach((branch, index) => {
      const keys = constants[index]?.get(this.tag);
      if (!keys) this.untagged.push(branch);
      for (const key of keys ?? []) {
        const group = this.byConstant.get(key) ?? [];
        this.byConstant.set(key, group);
        group.push(branch);
      }
    });
  }

  /** `isNamed` says that the value has the constant of some alternative. */
  candidates(value: unknown): { branches: unknown[]; isNamed: boolean } {
    const { tag } = this;
    const constant = tag === null ? value : isObject(value) ? valueAt(value, [tag]) : undefined;
    // Any alternative may be `nullable`.
    if (constant == null) return { branches: this.branches, isNamed: false };
    const named = this.byConstant.get(this.context.keys.of(constant));
    return { branches: [...(named ?? []), ...this.untagged], isNamed: Boolean(named) };
  }

  private constantsOf(branch: unknown): Map<Tag, Set<unknown>> {
    const constants = new Map<Tag, Set<unknown>>();
    const add = (tag: Tag, schema: unknown) => {
      const node = this.partsOf(schema).find((part) => 'const' in part || part.enum);
      const values = node && ('const' in node ? [node.const] : asArray(node.enum));
      if (values && values.length <= MOST_CONSTANTS)
        constants.set(tag, new Set(values.map((value) => this.context.keys.of(value))));
    };
    add(null, branch);
    for (const { properties } of this.partsOf(branch)) {
      for (const [name, schema] of Object.entries(asObject(properties))) add(name, schema);
    }
    return constants;
  }

  /** The first few subschemas that a value must fit to fit this one. */
  private partsOf(schema: unknown): JsonObject[] {
    const parts: JsonObject[] = [];
    const queue = [schema];
    for (let index = 0; index < Math.min(queue.length, MOST_PARTS); index++) {
      const node = queue[index];
      if (!isObject(node)) continue;
      queue.push(this.document.follow(node));
      if (node.$ref && this.document.ignoresRefSiblings) continue;
      parts.push(node);
      queue.push(...asArray(node.allOf).slice(0, MOST_PARTS));
    }
    this.context.spend(queue.length);
    return parts;
  }
}

/** The tag that has the most different values, where each alternative's values count as one. */
function mostTelling(branches: Map<Tag, Set<unknown>>[]): Tag {
  const firstValues = new Map<Tag, Set<unknown>>();
  let best: Tag = null;
  for (const constants of branches) {
    for (const [tag, [first]] of constants) {
      const values = (firstValues.get(tag) ?? new Set()).add(first);
      firstValues.set(tag, values);
      if (values.size > (firstValues.get(best)?.size ?? 0)) best = tag;
    }
  }
  return best;
}
