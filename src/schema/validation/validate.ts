import { validate as evaluate, type Schema } from '@cfworker/json-schema';
import { escapePattern } from '../../base/text.js';
import { asArray, asObject, asText, isContainer } from '../../base/values.js';
import { documentOf, plain, type SchemaDocument } from '../document.js';
import { Issue } from '../issues.js';
import { isQuick, loadLinearEngine, safeMatcher } from './patterns.js';

export interface Verdict {
  issues: Issue[];
  /** Why some or all of the schema could not be applied. */
  unchecked?: Issue;
}

const REFERENCE_BUDGET = 5000;
const REFERENCES_PER_VALUE = 200;

/**
 * Checks a value. A pattern that no engine can match safely is skipped and reported, unless the
 * schema is `trusted` because the page itself wrote it.
 */
export async function validate(schema: unknown, value: unknown, trusted = false): Promise<Verdict> {
  const document = documentOf(schema);
  if (document.problem) return { issues: [], unchecked: document.problem };
  const check = new Check(document, value, trusted);
  // Without the engine, the pattern counts as one that cannot be checked.
  if (check.needsLinearEngine()) await loadLinearEngine().catch(() => undefined);
  const verdict = check.against(document.root);
  if (verdict.valid) return { issues: [], unchecked: verdict.unchecked };
  const { Explainer } = await import('./explain.js');
  const { issues, unchecked } = check.against(document.root, (copy, instance) =>
    new Explainer(document, value, check.run).issues(copy, instance, ''),
  );
  return { issues, unchecked };
}

/** Whether a value fits one of the document's subschemas. */
export const matches = (document: SchemaDocument, subschema: unknown, value: unknown): boolean =>
  new Check(document, value, false).against(subschema).valid;

class Check {
  private readonly texts = new Set<string>();
  private readonly keys = new Set<string>();
  private longest = 0;
  private budget = REFERENCE_BUDGET;
  private spent = 0;
  /** Counts `$ref`s as they are followed, since a small schema can fan out exponentially. */
  private readonly lookup: Record<string, Schema | boolean>;

  constructor(
    private readonly document: SchemaDocument,
    private readonly value: unknown,
    private readonly trusted: boolean,
  ) {
    this.survey(value);
    this.lookup = new Proxy(document.lookup, {
      get: (index, uri) => {
        if (typeof uri === 'string' && this.spent++ > this.budget) throw new RangeError();
        return index[uri as string];
      },
    });
  }

  needsLinearEngine(): boolean {
    return this.document.patterned.some((copy) => {
      const { pattern = '', patternProperties } = this.document.originals.get(copy) ?? {};
      return [asText(pattern), ...Object.keys(asObject(patternProperties))].some(
        (source) => !isQuick(source, this.longest),
      );
    });
  }

  readonly run = (copy: unknown, instance: unknown, shortCircuit = false) =>
    evaluate(instance, copy as Schema, this.document.draft, this.lookup, shortCircuit);

  /** Without `explain`, it stops at the first error. What cannot be checked counts as valid. */
  against(
    subschema: unknown,
    explain?: (copy: unknown, instance: unknown) => Issue[],
  ): Verdict & { valid: boolean } {
    const unchecked = this.defusePatterns();
    const copy = this.document.copies.get(subschema) ?? subschema;
    const instance = plain(this.value);
    this.spent = 0;
    try {
      return {
        valid: !explain && this.run(copy, instance, true).valid,
        issues: explain?.(copy, instance) ?? [],
        unchecked,
      };
    } catch {
      // A value that is known to be invalid stays so, though the reason is out of reach.
      return {
        valid: true,
        issues: explain ? [new Issue('notAllowed')] : [],
        unchecked: new Issue('schemaTooComplex'),
      };
    }
  }

  private survey(value: unknown): void {
    this.budget += REFERENCES_PER_VALUE;
    if (typeof value === 'string') this.note(this.texts, value);
    if (!isContainer(value)) return;
    for (const [key, member] of Object.entries(value)) {
      if (!Array.isArray(value)) this.note(this.keys, key);
      this.survey(member);
    }
  }

  private note(set: Set<string>, text: string): void {
    if (!this.document.patterned.length) return;
    set.add(text);
    this.longest = Math.max(this.longest, text.length);
  }

  /**
   * The validator would run a pattern natively, and could freeze the page. So it gets a harmless
   * one in its place, which gives the same answers for this value's strings.
   */
  private defusePatterns(): Issue | undefined {
    const { copies, originals, patterned } = this.document;
    let unchecked: Issue | undefined;
    const matcher = (pattern: string) => {
      const test = safeMatcher(pattern, this.longest, this.trusted);
      if (!test) unchecked = new Issue('schemaPattern', '', { pattern });
      return test;
    };
    for (const copy of patterned) {
      const { pattern, patternProperties } = originals.get(copy) ?? {};
      if (typeof pattern === 'string') {
        const test = matcher(pattern);
        const failing = test ? [...this.texts, ...this.keys].filter((text) => !test(text)) : [];
        const guard = { not: { enum: failing }, failedPattern: pattern };
        copy.pattern = undefined;
        copy.allOf = [
          ...asArray(copy.allOf).filter((part) => !('failedPattern' in asObject(part))),
          guard,
        ];
      }
      if (!patternProperties) continue;
      const literals = Object.entries(asObject(patternProperties)).map(
        ([source, member], index) => {
          const test = matcher(source);
          const names = [...this.keys].filter(test ?? (() => true)).map(escapePattern);
          // The last alternative never matches; it keeps the keys distinct.
          return [
            `^(?:${[...names, `[]${index}`].join('|')})$`,
            test ? (copies.get(member) ?? member) : true,
          ];
        },
      );
      copy.patternProperties = Object.fromEntries(literals);
    }
    return unchecked;
  }
}
