import { validate as run, type OutputUnit, type Schema } from '@cfworker/json-schema';
import { stringifyJson } from '../json/text.js';
import {
  asArray,
  asObject,
  asText,
  isContainer,
  pointerKeys,
  pointerTo,
  sameJson,
  valueAt,
  type JsonObject,
} from '../json/value.js';
import { documentOf, plain, type SchemaDocument } from './document.js';
import { Issue, schemaMessages, type IssueCode } from './issues.js';
import { isQuick, loadLinearEngine, safeMatcher } from './patterns.js';

export interface Verdict {
  issues: Issue[];
  /** Why some or all of the schema could not be applied. */
  unchecked?: Issue;
}

// These only say that a subschema failed, and its own errors follow.
const WRAPPERS =
  /^(\$\w*ref|allOf|if|(pattern|additional|unevaluated)?properties|(prefix|additional|unevaluated)?items|dependentSchemas)$/i;
const REFERENCE_BUDGET = 5000;
const REFERENCES_PER_VALUE = 200;
const MOST_ISSUES = 200;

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
  return check.against(document.root);
}

/** Whether a value fits one of the document's subschemas. */
export const matches = (document: SchemaDocument, subschema: unknown, value: unknown): boolean =>
  !new Check(document, value, false).against(subschema).issues.length;

class Check {
  private readonly texts = new Set<string>();
  private readonly keys = new Set<string>();
  private longest = 0;
  private budget = REFERENCE_BUDGET;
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
        if (typeof uri === 'string' && this.budget-- < 0) throw new RangeError();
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

  against(subschema: unknown): Verdict {
    const unchecked = this.defusePatterns();
    try {
      const copy = this.document.copies.get(subschema) ?? subschema;
      return { issues: this.issues(copy, plain(this.value), ''), unchecked };
    } catch {
      return { issues: [], unchecked: new Issue('schemaTooComplex') };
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
          const names = [...this.keys]
            .filter(test ?? (() => true))
            .map((key) => key.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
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

  private issues(schema: unknown, value: unknown, base: string): Issue[] {
    const { errors } = run(value, schema as Schema, this.document.draft, this.lookup, false);
    const issues: Issue[] = [];
    let inside: string | undefined;
    for (const error of errors) {
      const { keyword, keywordLocation } = error;
      if (inside && (keyword === 'false' || keywordLocation.startsWith(inside))) continue;
      if (issues.length >= MOST_ISSUES) break;
      inside = /^(anyOf|oneOf|propertyNames|(min)?contains)$/i.test(keyword)
        ? `${keywordLocation}/`
        : undefined;
      if (WRAPPERS.test(keyword)) continue;
      const pointer = decodeURIComponent(error.instanceLocation.slice(1));
      const node = keyword === 'false' ? {} : this.nodeAt(schema, keywordLocation);
      issues.push(
        ...this.explain(error, node, valueAt(value, pointerKeys(pointer)), base + pointer),
      );
    }
    const told = new Set<string>();
    return issues.filter(
      ({ pointer, message }) => !told.has(pointer + message) && told.add(pointer + message),
    );
  }

  /** The subschema that holds the keyword at `location`. */
  private nodeAt(schema: unknown, location: string): JsonObject {
    let node = asObject(schema);
    for (const key of pointerKeys(decodeURIComponent(location)).slice(0, -1)) {
      node = ((key === '$ref' && typeof node.$ref === 'string'
        ? this.document.target(node)
        : node[key]) ?? {}) as JsonObject;
    }
    return node;
  }

  private explain(
    { keyword, error }: OutputUnit,
    node: JsonObject,
    value: unknown,
    pointer: string,
  ): Issue[] {
    const at = (code: IssueCode, params = {}) => [new Issue(code, pointer, params)];
    const quoted = /"([^]*)"/.exec(error)?.[1] ?? '';
    const rule = node[keyword];
    switch (keyword) {
      case 'required':
        return [new Issue('required', pointerTo(pointer, quoted))];
      case 'dependencies':
      case 'dependentRequired': {
        const [other = '', name] = quoted.split('" but does not have "');
        return name === undefined
          ? []
          : [new Issue('requiredWith', pointerTo(pointer, name), { other })];
      }
      case 'propertyNames':
        return [new Issue('badKey', pointerTo(pointer, quoted), { key: quoted })];
      case 'type':
        return rule === 'integer' && typeof value === 'number'
          ? at('notAnInteger')
          : at('wrongType', { type: [rule].flat().join(' | ') });
      case 'const':
      case 'enum': {
        const values = keyword === 'enum' ? asArray(rule) : [rule];
        return at('notAChoice', {
          values:
            values
              .slice(0, 12)
              .map((choice) => stringifyJson(choice))
              .join(', ') + (values.length > 12 ? ', …' : ''),
        });
      }
      case 'false':
      case 'not':
        return node.failedPattern === undefined
          ? at('notAllowed')
          : at('pattern', { limit: node.failedPattern });
      case 'anyOf':
      case 'oneOf':
        return this.explainUnion(asArray(rule), value, pointer);
      case 'uniqueItems': {
        // Two long ids can round to the same plain number.
        const items = asArray(valueAt(this.value, pointerKeys(pointer)));
        return items.some(
          (item, index) => items.findIndex((other) => sameJson(item, other)) < index,
        )
          ? at(keyword)
          : [];
      }
      default:
        if (keyword === 'multipleOf' && Math.abs(value as number) > Number.MAX_SAFE_INTEGER)
          return [];
        return keyword in schemaMessages
          ? at(keyword as IssueCode, { limit: rule })
          : at('mismatch', { keyword });
    }
  }

  /** Speaks of the one alternative that the value was most likely meant for. */
  private explainUnion(branches: unknown[], value: unknown, pointer: string): Issue[] {
    const outcomes = branches.map((branch) => this.issues(branch, value, pointer));
    const fitting = outcomes.filter((issues) => !issues.length).length;
    if (fitting) return fitting > 1 ? [new Issue('ambiguous', pointer)] : [];
    const firsts = outcomes.map(([first]) => first);
    const names = new Set(firsts.map((issue) => pointerKeys(issue?.pointer ?? '').pop()));
    if (
      names.size > 1 &&
      outcomes.every((issues) => issues.length === 1 && issues[0]?.code === 'required')
    ) {
      return [new Issue('needsOneOf', pointer, { names: [...names].join(', ') })];
    }
    const distance = (issues: Issue[]) =>
      issues.reduce((sum, issue) => {
        const own = issue.pointer === pointer;
        return (
          sum + (issue.code === 'wrongType' && own ? 1e6 : issue.code === 'notAChoice' ? 1e3 : 1)
        );
      }, 0);
    return (
      outcomes.sort((a, b) => distance(a) - distance(b))[0] ?? [new Issue('notAllowed', pointer)]
    );
  }
}
