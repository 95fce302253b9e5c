import {
  asArray,
  asObject,
  asText,
  isNumber,
  isObject,
  sameJson,
  type JsonObject,
} from '../../base/values.js';
import type { SchemaDocument } from '../document.js';
import { SchemaLimitError, type Issue } from '../issues.js';
import { MAX_SCHEMA_DEPTH } from '../repair/repair.js';
import { safeMatcher } from '../validation/patterns.js';

export type FieldKind = 'string' | 'number' | 'choice' | 'object' | 'array' | 'union' | 'json';

export interface Option {
  /** The value as JSON. */
  json: string;
  label: string;
}

export interface Property {
  name: string;
  field: Field;
  required: boolean;
}

/** A part of an object's schema that applies only to some values. */
export interface Condition {
  /** The subschema that the value must fit, or the name of a property that it must have. */
  test: unknown;
  then: unknown;
  otherwise?: unknown;
}

/** Makes the field for the subschemas that all apply to one value. */
export type Compile = (schemas: unknown[], parent: Field) => Field;

/** What control a value needs. Its children are made on demand, so a schema may be recursive. */
export class Field {
  kind: FieldKind = 'json';
  nullable = false;
  integer = false;
  /** True where the schema allows no value at all. */
  forbidden = false;
  /** The values of a choice, or suggestions for a string. */
  options: Option[] = [];
  /** The alternatives of a union, or of an object that has a discriminator. */
  variants: Field[] = [];
  discriminator?: Property;
  /** What its union calls this alternative. */
  variantName = '';
  /** Why a described value has to be written as JSON. */
  problem?: Issue;
  private readonly children = new Map<string, Field>();
  private ownProperties?: Property[];

  constructor(
    readonly document: SchemaDocument,
    /** Every subschema that applies, outermost first, with `$ref` and `allOf` unfolded. */
    readonly nodes: JsonObject[],
    readonly parent: Field | undefined,
    private readonly compile: Compile,
  ) {}

  /** The flaws here besides `problem`, for the schema's author. The root has the whole schema's. */
  get notes(): Issue[] {
    const { flaws } = this.document;
    const notes = this.parent ? this.nodes.flatMap((node) => flaws.notesAt(node)) : flaws.notes;
    return notes.filter((note) => note !== this.problem);
  }

  /** The outermost value of a keyword. */
  get(keyword: string): unknown {
    return this.nodes.find((node) => node[keyword] !== undefined)?.[keyword];
  }

  text(keyword: string): string {
    return asText(this.get(keyword));
  }

  /** The tightest value of a numeric keyword. Bounds that only restate a machine's limits are noise. */
  limit(keyword: string): number | undefined {
    const values = this.all(keyword).filter(isNumber).map(Number);
    const limit = (/max/i.test(keyword) ? Math.min : Math.max)(...values);
    return Math.abs(limit) < Number.MAX_SAFE_INTEGER ? limit : undefined;
  }

  /** True for a password, which is masked and stays out of links and snippets. */
  get secret(): boolean {
    return this.text('format') === 'password' || this.get('writeOnly') === true;
  }

  /** True where the field contains itself, so that unfolding it would never end. */
  get recursive(): boolean {
    const own = this.nodes.filter((node) => node.properties ?? node.prefixItems ?? node.items);
    for (let outer = this.parent; outer; outer = outer.parent) {
      if (own.some((node) => outer?.nodes.includes(node))) return true;
    }
    return false;
  }

  get properties(): Property[] {
    if (this.ownProperties) return this.ownProperties;
    const maps = this.all('properties').map(asObject);
    const required = new Set(this.all('required').flatMap(asArray).map(asText));
    const names = new Set([...maps.flatMap((map) => Object.keys(map)), ...required]);
    return (this.ownProperties = [...names].map((name) => {
      const declared = maps.filter((map) => Object.hasOwn(map, name)).map((map) => map[name]);
      const field = declared.length ? this.compile(declared, this) : this.entry(name);
      return { name, field, required: required.has(name) };
    }));
  }

  /** True where the schema invites keys of the reader's own. */
  get extensible(): boolean {
    const additional = this.all('additionalProperties');
    return Boolean(this.get('patternProperties') ?? additional[0]) && !this.entry('').forbidden;
  }

  /** The field for a key that is not among the properties. */
  entry(key: string): Field {
    const patterns = this.all('patternProperties').flatMap((map) => Object.entries(asObject(map)));
    const additional = this.all('additionalProperties').filter(isObject);
    let index = patterns.findIndex(([pattern]) => safeMatcher(pattern, key.length)?.(key));
    // While the key is still being typed, show the value that it is most likely to need.
    if (index < 0 && !additional.length) index = 0;
    const match = patterns[index];
    return this.child(`entry ${index}`, match ? [match[1]] : additional);
  }

  get conditions(): Condition[] {
    return this.nodes.flatMap((node) => [
      ...(node.if === undefined ? [] : [{ test: node.if, then: node.then, otherwise: node.else }]),
      ...[node.dependentRequired, node.dependentSchemas, node.dependencies]
        .flatMap((map) => Object.entries(asObject(map)))
        .map(([test, rule]) => ({ test, then: Array.isArray(rule) ? { required: rule } : rule })),
    ]);
  }

  /** This field with further subschemas applied. Equal keys give the same field. */
  refined(key: string, schemas: unknown[]): Field {
    const known = this.children.get(key);
    if (known) return known;
    const nodes = unfold(this.document, schemas, this.nodes);
    const field = Object.assign(new Field(this.document, nodes, this.parent, this.compile), {
      kind: this.kind,
    });
    this.children.set(key, field);
    return field;
  }

  /** How many leading items have a schema of their own. */
  get tupleLength(): number {
    return Math.max(0, ...this.nodes.map((node) => asArray(node.prefixItems ?? node.items).length));
  }

  item(index: number): Field {
    const position = Math.min(index, this.tupleLength);
    const schemas = this.nodes.map((node) => {
      const rest = Array.isArray(node.items) ? node.additionalItems : node.items;
      return asArray(node.prefixItems ?? node.items)[position] ?? rest;
    });
    return this.child(`item ${position}`, schemas);
  }

  /** The field for a value inside this one, to which just these subschemas apply. */
  member(schemas: unknown[]): Field {
    return this.compile(schemas, this);
  }

  all(keyword: string): unknown[] {
    return this.nodes.map((node) => node[keyword]).filter((value) => value != null);
  }

  private child(key: string, schemas: unknown[]): Field {
    const field = this.children.get(key) ?? this.compile(schemas, this);
    this.children.set(key, field);
    return field;
  }
}

/** Stands for the schema `false`. */
const NOTHING: JsonObject = { type: [] };

/** `nodes` and then the schemas, each followed by what its `$ref` and `allOf` bring. */
export function unfold(
  document: SchemaDocument,
  schemas: unknown[],
  nodes: JsonObject[] = [],
): JsonObject[] {
  const all = new Set(nodes);
  const add = (schema: unknown, path: unknown[]) => {
    if (path.includes(schema)) throw new SchemaLimitError('schemaTooComplex');
    if (path.length > MAX_SCHEMA_DEPTH) throw new SchemaLimitError('schemaTooDeep');
    // Zod writes "never" as { "not": {} }.
    const { not } = asObject(schema);
    if (schema === false || (sameJson(not, {}) && !document.flaws.lossAt(asObject(not))))
      all.add(NOTHING);
    if (!isObject(schema) || all.has(schema)) return;
    all.add(schema);
    for (const part of [document.follow(schema), ...asArray(schema.allOf)])
      if (part !== undefined) add(part, [...path, schema]);
  };
  for (const schema of schemas) add(schema, []);
  return [...all];
}
