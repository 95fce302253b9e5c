import { parseJson } from '../../base/json.js';
import { asText } from '../../base/values.js';
import type { Field } from '../../schema/fields/field.js';
import { hasType } from '../../schema/types.js';
import type { Phrase } from './phrase.js';

const TYPE_KEYS = {
  string: 'jsonTypeString',
  integer: 'jsonTypeInteger',
  number: 'jsonTypeNumber',
  boolean: 'jsonTypeBoolean',
  object: 'jsonTypeObject',
  array: 'jsonTypeArray',
  null: 'jsonTypeNull',
} as const;
const TYPES = Object.keys(TYPE_KEYS) as (keyof typeof TYPE_KEYS)[];
/** A list can be a list of itself. A union counts as two levels, since it multiplies the name. */
const DEEPEST_LIST = 4;

export type TypePhrase = Phrase<
  (typeof TYPE_KEYS)[keyof typeof TYPE_KEYS] | 'anyType' | 'eitherType' | 'listType' | 'groupedType'
>;

/** Such as "integer", "string[]" or "object or null". */
export const typeOf = (field: Field): TypePhrase => either(typesOf(field, 0));

export const nonNullTypeOf = (field: Field): TypePhrase =>
  either(typesOf(field, 0).filter(({ key }) => key !== TYPE_KEYS.null));

const either = ([head = { key: 'anyType' }, ...rest]: TypePhrase[]): TypePhrase =>
  rest.reduce((first, second) => ({ key: 'eitherType', params: { first, second } }), head);

function typesOf(field: Field, depth: number): TypePhrase[] {
  const types = ownTypes(field, depth);
  if (!types.length) return [{ key: 'anyType' }];
  if (field.nullable) types.push({ key: TYPE_KEYS.null });
  if (types.length === 1) return types;
  return [...new Map(types.map((type) => [JSON.stringify(type), type])).values()];
}

function ownTypes(field: Field, depth: number): TypePhrase[] {
  switch (field.kind) {
    case 'union':
      return field.variants.flatMap((variant) => typesOf(variant, depth + 2));
    case 'array':
      return [listType(field, depth)];
    case 'choice':
      return choiceTypes(field).map((type) => ({ key: TYPE_KEYS[type] }));
    case 'json':
      return field.all('type').flat().includes('object') ? [{ key: TYPE_KEYS.object }] : [];
    default:
      return [{ key: TYPE_KEYS[field.integer ? 'integer' : field.kind] }];
  }
}

function listType(field: Field, depth: number): TypePhrase {
  const isPlain = !field.tupleLength && depth < DEEPEST_LIST;
  const items = isPlain ? typesOf(field.item(0), depth + 1) : [];
  if (items.every(({ key }) => key === 'anyType')) return { key: TYPE_KEYS.array };
  const type = either(items);
  return {
    key: 'listType',
    params: { type: items.length > 1 ? { key: 'groupedType', params: { type } } : type },
  };
}

function choiceTypes({ options }: Field) {
  const values = options.map(({ json }) => (json[0] === '"' ? '' : parseJson(json)));
  const found = new Set(values.map((value) => TYPES.find((type) => hasType(value, [type]))));
  if (found.has('number')) found.delete('integer');
  return TYPES.filter((type) => found.has(type));
}

/** An object by its telling members, such as `{ type: "page", id }`. Empty if it has none. */
export function objectSummary({ properties, discriminator }: Field): string {
  const required = properties.filter((property) => property.required);
  const members = discriminator ? [discriminator] : required.length ? required : properties;
  const names = members
    .slice(0, 3)
    .map(({ name, field: { kind, options } }) =>
      kind === 'choice' && options.length === 1 ? `${name}: ${options[0]?.json}` : name,
    );
  return names.length ? `{ ${names.join(', ')}${members.length > 3 ? ', …' : ''} }` : '';
}

const bare = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** A title that says more than the name. Generators derive most titles from names, or from classes. */
export function ownTitle(field: Field, name: string): string {
  const title = asText(field.nodes[0]?.title);
  return !title || bare(title) === bare(name) ? '' : title;
}
