import { dereference, type Schema, type SchemaDraft } from '@cfworker/json-schema';
import {
  asArray,
  asText,
  ExactNumber,
  isContainer,
  isObject,
  pointerTo,
  type JsonObject,
} from '../base/values.js';
import { Issue } from './issues.js';

export const MAX_SCHEMA_DEPTH = 64;

const DIALECTS: Record<string, SchemaDraft | undefined> = {
  '': '2020-12',
  'draft/2020-12/': '2020-12',
  'draft/2019-09/': '2019-09',
  'draft-07/': '7',
  'draft-06/': '7',
  'draft-04/': '7',
};
const words = (list: string) => new Set(list.split(' '));
const TYPES = words('string number integer boolean object array null');
const SINGLE = words(
  'items additionalItems unevaluatedItems contains additionalProperties unevaluatedProperties propertyNames not if then else',
);
const LISTS = words('allOf anyOf oneOf prefixItems');
const MAPS = words('properties patternProperties $defs definitions dependentSchemas dependencies');
const DATA = words('const enum required dependentRequired type');
// `format` is a hint and not an assertion. The validator would take `id` for `$id`.
const UNUSED = words('format default examples example id $schema discriminator __proto__');

/** The value with plain numbers, which are all that the validator takes. */
export function plain(value: unknown): unknown {
  if (value instanceof ExactNumber) return +value;
  if (!isContainer(value)) return value;
  if (Array.isArray(value)) return value.map(plain);
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, plain(member)]));
}

/** A schema, checked for soundness, beside the copy of it that the validator may change. */
export class SchemaDocument {
  /** Why the schema cannot be used. */
  readonly problem?: Issue;
  readonly draft: SchemaDraft = '2020-12';
  readonly copies = new Map<unknown, JsonObject>();
  readonly originals = new Map<unknown, JsonObject>();
  /** The copies that have a `pattern` or `patternProperties`. */
  readonly patterned: JsonObject[] = [];
  private readonly references: JsonObject[] = [];
  /** Every subschema by its URI, where the schema has references. */
  readonly lookup: Record<string, Schema | boolean> = {};

  constructor(readonly root: unknown) {
    try {
      const dialect = isObject(root) ? asText(root.$schema) : '';
      const draft = DIALECTS[dialect.replace(/^https?:\/\/json-schema\.org\/(.*)schema#?$/, '$1')];
      if (typeof draft !== 'string') throw new Issue('schemaDialect', '', { dialect });
      this.draft = draft;
      const copy = this.copy(root, '#', 0, true);
      if (this.references.length) this.lookup = dereference(copy as Schema);
      const lost = this.references.find((node) => node.$ref && this.target(node) === undefined);
      if (lost) throw new Issue('schemaRef', '', { ref: asText(lost.$ref) });
    } catch (error) {
      this.problem =
        error instanceof Issue ? error : new Issue('schemaBroken', '', { place: '$id / $ref' });
    }
  }

  /** What the `$ref` of a copied node points at. */
  target(copy: JsonObject): unknown {
    return this.lookup[asText(copy.__absolute_ref__)];
  }

  /** What the `$ref` of an original node points at. */
  follow(node: JsonObject): unknown {
    const copy = this.copies.get(node);
    const target = copy && this.target(copy.$ref ? copy : (copy.else as JsonObject));
    return this.originals.get(target) ?? target;
  }

  /** `strict` is false under unknown keywords, which may hold a `$ref`'s target or anything else. */
  private copy(node: unknown, place: string, depth: number, strict: boolean): unknown {
    const require = (sound: boolean, key?: string) => {
      if (strict && !sound)
        throw new Issue('schemaBroken', '', { place: key ? `${place}/${key}` : place });
      return sound;
    };
    if (typeof node === 'boolean') return node;
    if (!isObject(node)) return require(false);
    if (depth > MAX_SCHEMA_DEPTH) throw new Issue('schemaTooDeep');
    const copy: JsonObject = {};
    for (const [key, value] of Object.entries(node)) {
      // Some generators write null for "absent", and `required: true` on the property itself.
      if (
        UNUSED.has(key) ||
        (key !== 'const' && value == null) ||
        (key === 'required' && typeof value === 'boolean')
      )
        continue;
      const child = (schema: unknown, name?: string | number) =>
        this.copy(
          schema,
          name === undefined ? `${place}/${key}` : pointerTo(`${place}/${key}`, name),
          depth + 1,
          strict,
        );
      if (LISTS.has(key) || (key === 'items' && Array.isArray(value))) {
        if (require(Array.isArray(value), key)) copy[key] = asArray(value).map(child);
      } else if (SINGLE.has(key)) {
        copy[key] = child(value);
      } else if (MAPS.has(key)) {
        // PHP writes an empty map as [].
        if (!require(isContainer(value) && !asArray(value).length, key)) continue;
        const members = Object.entries(value as JsonObject).map(([name, member]) => [
          name,
          key === 'dependencies' && Array.isArray(member) ? member : child(member, name),
        ]);
        copy[key] = Object.fromEntries(members);
      } else if (DATA.has(key) || !isObject(value)) {
        if (require(isSound(key, value), key)) copy[key] = plain(value);
      } else {
        copy[key] = this.copy(value, place, depth + 1, false);
      }
    }
    this.adapt(copy, strict);
    this.copies.set(node, copy);
    this.originals.set(copy, node);
    return copy;
  }

  /** Rewrites OpenAPI's and draft-04's spellings into ones that the validator knows. */
  private adapt(copy: JsonObject, strict: boolean): void {
    for (const [exclusive, bound] of [
      ['exclusiveMinimum', 'minimum'],
      ['exclusiveMaximum', 'maximum'],
    ] as const) {
      if (typeof copy[exclusive] === 'boolean')
        copy[exclusive] = copy[exclusive] ? copy[bound] : undefined;
    }
    let holder = copy;
    if (copy.nullable === true) {
      if (copy.type) copy.type = [copy.type, 'null'].flat();
      if (copy.enum) copy.enum = [...asArray(copy.enum), null];
      const { $ref, allOf, anyOf, oneOf } = copy;
      if (($ref ?? allOf ?? anyOf ?? oneOf) && !copy.if) {
        holder = { $ref, allOf, anyOf, oneOf };
        Object.assign(copy, {
          $ref: undefined,
          allOf: undefined,
          anyOf: undefined,
          oneOf: undefined,
          if: { type: 'null' },
          else: holder,
        });
      }
    }
    if (strict && (holder.$ref ?? copy.$dynamicRef ?? copy.$recursiveRef))
      this.references.push(holder);
    if (copy.pattern !== undefined || copy.patternProperties) this.patterned.push(copy);
  }
}

function isSound(key: string, value: unknown): boolean {
  if (key === 'type') return [value].flat().every((type) => TYPES.has(type as string));
  if (key === 'enum') return Array.isArray(value);
  if (key === 'required')
    return Array.isArray(value) && value.every((name) => typeof name === 'string');
  return (key !== '$ref' && key !== 'pattern') || typeof value === 'string';
}

const documents = new WeakMap<object, SchemaDocument>();

/** The document of a schema. A missing schema allows anything. */
export function documentOf(schema: unknown): SchemaDocument {
  if (!isContainer(schema)) return new SchemaDocument(schema ?? true);
  const document = documents.get(schema) ?? new SchemaDocument(schema);
  documents.set(schema, document);
  return document;
}
