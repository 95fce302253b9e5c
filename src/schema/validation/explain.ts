import type { OutputUnit, ValidationResult } from '@cfworker/json-schema';
import { stringifyJson } from '../../base/json.js';
import {
  asArray,
  asObject,
  pointerKeys,
  pointerTo,
  sameJson,
  valueAt,
  type JsonObject,
} from '../../base/values.js';
import { schemaStrings } from '../../locales/en/schema.js';
import type { SchemaDocument } from '../document.js';
import { Issue, type IssueCode } from '../issues.js';

// These only say that a subschema failed, and its own errors follow.
const WRAPPERS =
  /^(\$\w*ref|allOf|if|(pattern|additional|unevaluated)?properties|(prefix|additional|unevaluated)?items|dependentSchemas)$/i;
const MOST_ISSUES = 200;
const WEIGHTS: Partial<Record<IssueCode, number>> = {
  notAChoice: 1000,
  required: 10,
  wrongType: 10,
  notAllowed: 10,
};

const issue = (code: IssueCode, pointer: string, params = {}) => new Issue(code, pointer, params);

/** Turns the validator's errors into issues that a reader can act on. */
export class Explainer {
  constructor(
    private readonly document: SchemaDocument,
    /** The whole value, with its exact numbers. */
    private readonly value: unknown,
    private readonly run: (schema: unknown, value: unknown) => ValidationResult,
  ) {}

  issues(schema: unknown, value: unknown, base: string): Issue[] {
    const { errors } = this.run(schema, value);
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
    const at = (code: IssueCode, params = {}) => [issue(code, pointer, params)];
    const quoted = /"([^]*)"/.exec(error)?.[1] ?? '';
    const rule = node[keyword];
    switch (keyword) {
      case 'required':
        return [issue('required', pointerTo(pointer, quoted))];
      case 'dependencies':
      case 'dependentRequired': {
        const [other = '', name] = quoted.split('" but does not have "');
        return name === undefined
          ? []
          : [issue('requiredWith', pointerTo(pointer, name), { other })];
      }
      case 'propertyNames': {
        const place = pointerTo(pointer, quoted);
        const reasons = this.issues(rule, quoted, place).map(({ message }) => message);
        return [issue('badKey', place, { key: quoted, detail: reasons.join(' ') })];
      }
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
        return keyword in schemaStrings
          ? at(keyword as IssueCode, { limit: rule })
          : at('mismatch', { keyword });
    }
  }

  /** Speaks of the one alternative that the value was most likely meant for. */
  private explainUnion(branches: unknown[], value: unknown, pointer: string): Issue[] {
    const outcomes = branches.map((branch) => this.issues(branch, value, pointer));
    const fitting = outcomes.filter((issues) => !issues.length).length;
    if (fitting) return fitting > 1 ? [issue('ambiguous', pointer)] : [];
    const firsts = outcomes.map(([first]) => first);
    const names = new Set(firsts.map((first) => pointerKeys(first?.pointer ?? '').pop()));
    if (
      names.size > 1 &&
      outcomes.every((issues) => issues.length === 1 && issues[0]?.code === 'required')
    ) {
      return [issue('needsOneOf', pointer, { names: [...names].join(', ') })];
    }
    // A wrong type or constant says "another alternative", and a failed limit says "this one".
    const weight = ({ code, pointer: place }: Issue) =>
      code === 'wrongType' && place === pointer ? 1e6 : (WEIGHTS[code] ?? 1);
    const distance = (issues: Issue[]) => issues.reduce((sum, each) => sum + weight(each), 0);
    return outcomes.sort((a, b) => distance(a) - distance(b))[0] ?? [issue('notAllowed', pointer)];
  }
}
