import { asText, isContainer, isObject, type JsonObject } from '../../base/values.js';

const LEADING_KEYS = ['name', 'uri', 'uriTemplate', 'title', 'type', 'description'];
/** The order of their members shows, in a table or a hint, so it stays the server's. */
const DATA_KEYS = ['structuredContent', 'const', 'default', 'enum', 'examples'];
/** These tell of one exchange or one moment, not of the server. */
const VOLATILE_IN_RESULT = ['_meta', 'resultType', 'ttlMs', 'cacheScope'];

// Not localeCompare, whose order depends on the machine.
const compare = (a: string, b: string) => (a < b ? -1 : Number(a > b));
const rank = (key: string) => LEADING_KEYS.indexOf(key) >>> 0;

const mapMembers = (
  object: JsonObject,
  keys: string[],
  change: (member: unknown, key: string) => unknown,
) => Object.fromEntries(keys.map((key) => [key, change(object[key], key)]));

/** A copy with the keys of every object in alphabetical order. */
export function sortKeys(value: unknown): unknown {
  if (!isContainer(value)) return value;
  if (Array.isArray(value)) return value.map(sortKeys);
  return mapMembers(value, Object.keys(value).sort(), sortKeys);
}

/** A copy in one fixed order, except where the order means something, as for a form's fields. */
export function stable(value: unknown, key = ''): unknown {
  if (!isContainer(value) || DATA_KEYS.includes(key)) return value;
  if (Array.isArray(value)) {
    const items = value.map((item) => stable(item));
    return key === 'required' ? items.sort((a, b) => compare(asText(a), asText(b))) : items;
  }
  const keys = Object.keys(value);
  if (key === 'properties') return mapMembers(value, keys, (schema) => stable(schema));
  const lasting = keys.filter((name) => key !== 'annotations' || name !== 'lastModified');
  lasting.sort((a, b) => rank(a) - rank(b) || compare(a, b));
  return mapMembers(value, lasting, stable);
}

/** The items stay in the server's order, which is the one that its author chose for readers. */
export const stableList = (items: unknown[]): JsonObject[] =>
  items.map((item) => stable(item)).filter(isObject);

export function stableResult(result: JsonObject): JsonObject {
  const lasting = Object.keys(result).filter((key) => !VOLATILE_IN_RESULT.includes(key));
  return mapMembers(result, lasting.sort(), stable);
}
