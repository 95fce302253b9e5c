import { stringifyJson } from '../base/json.js';
import {
  asArray,
  asObject,
  asText,
  isNumber,
  isObject,
  pointerKeys,
  valueAt,
  type JsonObject,
} from '../base/values.js';
import { PortableNames } from './portable-names.js';

const TYPES: unknown[] = ['object', 'array', 'string', 'number', 'integer', 'boolean', 'null'];
const BOUNDS = ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum'];
// A server that compiles schemas to grammars fails on many patterns and on large counts, so these
// reach the model as words. The gate checks every call against the real schema.
const AS_WORDS = 'pattern format minLength maxLength minItems maxItems multipleOf default'.split(
  ' ',
);
const MOST_NODES = 400;
const MOST_CHOICES = 200;
const DEEPEST = 10;
const LONGEST_NOTE = 1000;

/** Joins schemas that all hold, or of which `some` one holds. */
function merge(parts: JsonObject[], some = false): JsonObject {
  const variants = new Map<string, Map<string, unknown>>();
  for (const [key, schema] of parts.flatMap((part) => Object.entries(asObject(part.properties)))) {
    variants.set(
      key,
      (variants.get(key) ?? new Map<string, unknown>()).set(stringifyJson(schema), schema),
    );
  }
  const properties = [...variants].map(([key, distinct]): [string, JsonObject] => {
    const schemas = [...distinct.values()].map(asObject);
    return [key, some && schemas.length > 1 ? { anyOf: schemas } : merge(schemas)];
  });
  const required = [...new Set(parts.flatMap((part) => asArray(part.required)))].filter(
    (key) => !some || parts.every((part) => asArray(part.required).includes(key)),
  );
  return {
    ...(some ? {} : (Object.assign({}, ...parts) as JsonObject)),
    ...(properties.length ? { properties: Object.fromEntries(properties) } : {}),
    ...(required.length ? { required } : {}),
  };
}

/** Rewrites a schema of any draft in the keywords that every model API takes, with no `$ref`. */
function simplify(root: unknown): JsonObject {
  let budget = MOST_NODES;
  const visit = (schema: unknown, parents: unknown[]): JsonObject => {
    if (!isObject(schema) || parents.includes(schema) || parents.length > DEEPEST) return {};
    const types = [...new Set([schema.type].flat())].filter((type) => TYPES.includes(type));
    const own: JsonObject = types.length ? { type: types.length > 1 ? types : types[0] } : {};
    if (types.includes('array')) own.items = {};
    if (budget-- <= 0) return own;
    const child = (member: unknown) => visit(member, [...parents, schema]);

    const notes = AS_WORDS.filter((key) => schema[key] != null).map(
      (key) => `(${key}: ${stringifyJson(schema[key]).slice(0, LONGEST_NOTE)})`,
    );
    const note = asText(schema.description ?? schema.title).slice(0, LONGEST_NOTE);
    if (note || notes.length) own.description = [note, ...notes].join(' ').trim();
    for (const key of BOUNDS) if (isNumber(schema[key])) own[key] = schema[key];
    const choices = 'const' in schema ? [schema.const] : asArray(schema.enum);
    if (choices.length && choices.length <= MOST_CHOICES) own.enum = choices;
    const required = asArray(schema.required).filter((key) => typeof key === 'string');
    if (required.length) own.required = required;

    if (isObject(schema.properties)) {
      const members = Object.entries(schema.properties).filter(([, member]) => member !== false);
      own.properties = Object.fromEntries(members.map(([key, member]) => [key, child(member)]));
    }
    const { additionalProperties: others } = schema;
    if (others !== undefined)
      own.additionalProperties = isObject(others) ? child(others) : !!others;
    const items = [schema.prefixItems, schema.items].flat().filter(isObject).map(child);
    if (items.length) own.items = items.length > 1 ? { anyOf: items } : items[0];
    const branches = asArray(schema.anyOf ?? schema.oneOf).map(child);
    if (branches.length) own.anyOf = branches;

    const [, pointer] = /^#(.*)/.exec(asText(schema.$ref)) ?? [];
    const target = pointer === undefined ? [] : [valueAt(root, pointerKeys(pointer))];
    return merge([...[...target, ...asArray(schema.allOf)].map(child), own]);
  };
  return visit(root, []);
}

function flatten(schema: JsonObject): JsonObject {
  const branches = asArray(schema.anyOf).map((branch) => flatten(asObject(branch)));
  return merge([merge(branches, true), schema]);
}

export interface PortableSchema {
  schema: JsonObject;
  /** Gives a model's arguments the names that the tool knows. */
  restore: (args: JsonObject) => JsonObject;
}

/** The APIs want a plain object at the top, and Anthropic's also plain names for its members. */
export function portableSchema(inputSchema: unknown): PortableSchema {
  const top = flatten(simplify(inputSchema));
  const members = Object.entries(asObject(top.properties));
  const names = new PortableNames(/[^\w.-]/g);
  names.reserve(members.map(([key]) => key));
  const required = asArray(top.required).map((key) => names.of(asText(key)));
  return {
    schema: {
      type: 'object',
      properties: Object.fromEntries(members.map(([key, member]) => [names.of(key), member])),
      ...(required.length ? { required } : {}),
    },
    restore: (args) =>
      Object.fromEntries(
        Object.entries(args).map(([key, value]) => [names.original(key) ?? key, value]),
      ),
  };
}
