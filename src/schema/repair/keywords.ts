import { isJsonNumber } from '../../base/json.js';
import { exactNumber, isNumber, isObject } from '../../base/values.js';

/** JSON Schema's types, each with the names that other languages give it. */
const TYPE_NAMES = Object.entries({
  string: /^(string|str|text|date|time|date[-_]?time|uuid|email|uri|url)$/i,
  integer: /^(integer|u?int(8|16|32|64)?|long)$/i,
  number: /^(number|float(32|64)?|double)$/i,
  boolean: /^(boolean|bool)$/i,
  object: /^(object|dict|map)$/i,
  array: /^(array|list)$/i,
  null: /^(null|none)$/i,
});
const LIMITS =
  /^((exclusiveM|m)(in|ax)imum|(min|max)(Length|Items|Properties|Contains)|multipleOf)$/;
const TEXTS = /^(\$(ref|dynamicRef|recursiveRef|id|anchor|dynamicAnchor)|pattern)$/;

const isText = (value: unknown) => typeof value === 'string';

export const typeNamed = (name: unknown): string | undefined =>
  TYPE_NAMES.find(([, names]) => isText(name) && names.test(name))?.[0];

/** The format that a type such as `dateTime` stands for. */
export const formatNamed = (name: unknown): string | undefined =>
  typeNamed(name) === 'string' && !/^(str|text)/i.test(name as string)
    ? (name as string).toLowerCase().replace(/^date.?time$/, 'date-time')
    : undefined;

/**
 * What is plainly meant by the value of a keyword that holds no subschema: the value itself
 * where it is sound, and undefined where there is no telling.
 */
export function meaningOf(keyword: string, value: unknown): unknown {
  if (keyword === 'type') {
    const types = [value].flat().map(typeNamed);
    if (!types.length || types.includes(undefined)) return undefined;
    return Array.isArray(value) ? [...new Set(types)] : types[0];
  }
  if (keyword === 'required') {
    const names = isText(value) ? [value] : listOf(value);
    return names?.every(isText) ? names : undefined;
  }
  if (keyword === 'enum') {
    const values = listOf(value);
    return values === value || values?.length ? values : undefined;
  }
  if (keyword === 'dependentRequired')
    return isObject(value) && Object.values(value).every(Array.isArray) ? value : undefined;
  if (LIMITS.test(keyword)) {
    const limit = isText(value) && isJsonNumber(value) ? exactNumber(value) : value;
    return isNumber(limit) && (keyword !== 'multipleOf' || +limit > 0) ? limit : undefined;
  }
  return !TEXTS.test(keyword) || isText(value) ? value : undefined;
}

/** PHP writes a list as an object when it is empty, or has gaps. */
function listOf(value: unknown): unknown[] | undefined {
  if (Array.isArray(value)) return value as unknown[];
  return isObject(value) && Object.keys(value).every((key) => /^\d+$/.test(key))
    ? Object.values(value)
    : undefined;
}
