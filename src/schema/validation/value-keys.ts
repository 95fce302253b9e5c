import { compareDecimals, decimalOf } from '../../base/decimal.js';
import { ExactNumber, isContainer } from '../../base/values.js';

/** Gives equal JSON values one key for a `Set` or a `Map`, so that none are compared in pairs. */
export class ValueKeys {
  private readonly byIdentity = new Map<unknown, unknown>();
  private readonly byContent = new Map<string, { id: number }>();
  private readonly sets = new Map<unknown[], Set<unknown>>();

  of(value: unknown): unknown {
    if (typeof value !== 'object' || !value) return value;
    if (!this.byIdentity.has(value)) this.byIdentity.set(value, this.make(value));
    return this.byIdentity.get(value);
  }

  /** The keys of a list's values. */
  setOf(list: unknown[]): Set<unknown> {
    const set = this.sets.get(list) ?? new Set(list.map((value) => this.of(value)));
    this.sets.set(list, set);
    return set;
  }

  private make(value: object): unknown {
    if (value instanceof ExactNumber) {
      if (!compareDecimals(value.text, String(+value))) return +value;
      const { sign, digits, exponent } = decimalOf(value.text);
      return this.intern(`${sign} ${digits} ${exponent}`);
    }
    if (Array.isArray(value)) return this.intern(`[${value.map((item) => this.text(item)).join()}`);
    const members = Object.entries(value).map(
      ([name, member]) => JSON.stringify(name) + this.text(member),
    );
    return this.intern(`{${members.sort().join()}`);
  }

  /** A container goes by its id, so that nesting does not repeat its text at each level. */
  private text(value: unknown): string {
    const key = this.of(value);
    if (isContainer(key)) return `#${(key as { id: number }).id}`;
    return typeof key === 'string' ? `:${JSON.stringify(key)}` : `:${String(key)}`;
  }

  private intern(content: string): { id: number } {
    const key = this.byContent.get(content) ?? { id: this.byContent.size };
    this.byContent.set(content, key);
    return key;
  }
}
