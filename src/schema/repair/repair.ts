import { stringifyJson } from '../../base/json.js';
import {
  asArray,
  asObject,
  isObject,
  pointerTo,
  sameJson,
  type JsonObject,
} from '../../base/values.js';
import { nativeRegExp } from '../validation/patterns.js';
import { settleContradictions } from './contradictions.js';
import { Flaws } from './flaws.js';
import { formatNamed, meaningOf, typeNamed } from './keywords.js';

export const MAX_SCHEMA_DEPTH = 64;

const words = (list: string) => new Set(list.split(' '));
const SINGLE = words(
  'items additionalItems unevaluatedItems contains additionalProperties unevaluatedProperties propertyNames not if then else',
);
const LISTS = words('allOf anyOf oneOf prefixItems');
const MAPS = words('properties patternProperties $defs definitions dependentSchemas dependencies');
const ANY_VALUE = words('const default');
const DATA = words('type enum required dependentRequired');
// Where these hold an object, it is no subschema.
const LEFT_OUT = words('id example $schema __proto__');

/** Where a subschema stands. */
export interface Location {
  node: JsonObject;
  source: unknown;
  /** Such as `#/properties/size`. */
  place: string;
  depth: number;
  parent?: Location;
  /** Under an unknown keyword, which may hold a `$ref`'s target or anything else. */
  isExtension: boolean;
}

/** Makes a copy of a schema in which every keyword is sound. A flaw costs its own keyword only. */
export class Repair {
  readonly flaws = new Flaws();
  readonly locations = new Map<unknown, Location>();
  readonly root: JsonObject | boolean;
  /** Takes the flaws of what may not be a schema at all. */
  private readonly unreported = new Flaws();
  private readonly ids = new Set<unknown>();

  constructor(schema: unknown) {
    this.root = this.subschema(schema, '#');
  }

  private subschema(
    source: unknown,
    place: string,
    parent?: Location,
    isExtension = parent?.isExtension ?? false,
  ): JsonObject | boolean {
    if (typeof source === 'boolean') return source;
    const node: JsonObject = {};
    const at = { node, source, place, parent, isExtension, depth: parent ? parent.depth + 1 : 0 };
    this.locations.set(node, at);
    if (at.depth > MAX_SCHEMA_DEPTH || isInside(source, parent)) {
      this.flaws.lose(node, 'schemaTooDeep');
    } else if (isObject(source)) {
      for (const [keyword, value] of Object.entries(source)) this.keyword(at, keyword, value);
      this.addImplied(at, source);
      settleContradictions(node, place, this.flawsOf(at));
    } else {
      // A bare type name is a common shorthand, and PHP writes an empty object as [].
      const type = typeNamed(source);
      Object.assign(node, this.readAs(at, place, source, type ? { type } : emptyObject(source)));
    }
    return node;
  }

  private keyword(at: Location, keyword: string, value: unknown): void {
    // Some generators write null for "absent".
    if (LEFT_OUT.has(keyword) || value === undefined) return;
    if (value === null && !ANY_VALUE.has(keyword)) return;
    if (typeof value === 'boolean' && /^(required|exclusiveM..imum)$/.test(keyword)) return;
    // A part that is used twice may be written out twice, each time with its `$id`.
    if (keyword === '$id' && this.ids.has(value)) return;
    if (keyword === '$id') this.ids.add(value);
    const repaired = this.valueOf(at, keyword, value);
    if (repaired !== undefined) at.node[keyword] = repaired;
  }

  private valueOf(at: Location, keyword: string, value: unknown): unknown {
    const place = pointerTo(at.place, keyword);
    const member = (schema: unknown, key: string | number) =>
      this.subschema(schema, pointerTo(place, key), at);
    if (ANY_VALUE.has(keyword)) return value;
    if (keyword === 'examples') return [value].flat();
    if (LISTS.has(keyword) || (keyword === 'items' && asArray(value).length)) {
      return asArray(value).length
        ? asArray(value).map(member)
        : this.readAs(at, place, value, undefined);
    }
    if (SINGLE.has(keyword)) return this.subschema(value, place, at);
    if (MAPS.has(keyword)) {
      if (!isObject(value)) return this.readAs(at, place, value, emptyObject(value));
      return Object.fromEntries(
        Object.entries(value).map(([key, schema]) => [
          key,
          keyword === 'dependencies' && Array.isArray(schema) ? schema : member(schema, key),
        ]),
      );
    }
    const meant = meaningOf(keyword, value);
    if (isObject(meant) && !DATA.has(keyword)) return this.subschema(meant, place, at, true);
    return sameJson(meant, value) ? value : this.readAs(at, place, value, meant);
  }

  /** Adds what OpenAPI and the early drafts say in other words. */
  private addImplied(at: Location, source: JsonObject): void {
    const { node, place } = at;
    const flaws = this.flawsOf(at);
    const format = formatNamed(source.type);
    if (format) node.format ??= format;
    if (source.example != null) node.examples ??= [source.example];
    for (const [exclusive, bound] of [
      ['exclusiveMinimum', 'minimum'],
      ['exclusiveMaximum', 'maximum'],
    ] as const) {
      if (source[exclusive] !== true) continue;
      node[exclusive] = node[bound];
      node[bound] = undefined;
    }
    const marked = Object.entries(asObject(source.properties))
      .filter(([, property]) => asObject(property).required === true)
      .map(([name]) => name);
    if (marked.length && !node.required) {
      node.required = marked;
      flaws.note(node, 'schemaRequiredFlag', { place });
    }
    if (typeof node.pattern === 'string' && !nativeRegExp(node.pattern))
      flaws.note(node, 'schemaPattern', { pattern: node.pattern });
  }

  /** Notes that a flawed value is read as `meant`, or is lost where that is undefined. */
  private readAs(at: Location, place: string, found: unknown, meant: unknown): unknown {
    const flaws = this.flawsOf(at);
    if (meant === undefined) flaws.lose(at.node, 'schemaBroken', { place });
    else flaws.note(at.node, 'schemaReadAs', { place, found: quote(found), meant: quote(meant) });
    return meant;
  }

  private flawsOf({ isExtension }: Location): Flaws {
    return isExtension ? this.unreported : this.flaws;
  }
}

const emptyObject = (value: unknown) => (sameJson(value, []) ? {} : undefined);

const quote = (value: unknown) => stringifyJson(value).replace(/(?<=^.{60}).+/su, '…');

/** A page's own schema is a JavaScript object, and so can contain itself. */
const isInside = (source: unknown, outer?: Location): boolean =>
  outer !== undefined && (outer.source === source || isInside(source, outer.parent));
