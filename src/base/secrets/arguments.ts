import { percentDecoded } from '../url.js';
import {
  asArray,
  asObject,
  asText,
  isContainer,
  isNumber,
  isObject,
  pointerKeys,
  valueAt,
  type JsonObject,
} from '../values.js';
import { MASK } from './mask.js';
import { secrecyOf, type Secrecy } from './names.js';
import type { Secrets } from './secrets.js';
import { isDistinctive } from './spellings.js';

/** An argument that is, or may be, a secret. */
export interface SecretArgument {
  name: string;
  value: unknown;
  /** For the password of a URL, what comes before it. */
  context?: string;
  /** A `likely` one is hidden in its place, but may be ordinary data where it is repeated. */
  secrecy: Exclude<Secrecy, 'plain'>;
}

const BRANCHES = ['allOf', 'anyOf', 'oneOf', 'then', 'else'];
const URL_WITH_PASSWORD = /^([\w+:]{1,40}\/\/[^/:@\s]*:)([^/\s]+)(@\S*)$/;
/** What a `token` is on a blockchain. */
const CONTRACT_ADDRESS = /^0x[\da-f]{40}$/i;

/** The arguments with each secret replaced, or left out where `replacement` is undefined. */
export const withoutSecrets = (schema: unknown, args: JsonObject, replacement?: string) =>
  replaceSecretArguments(schema, args, ({ value, secrecy }) =>
    secrecy === 'possible' ? value : replacement,
  );

const textsIn = (value: unknown): string[] =>
  isContainer(value) ? Object.values(value).flatMap(textsIn) : [String(value)];

/** Adds the secrets among some arguments to `secrets`, and gives the arguments with those masked. */
export const addArguments = (secrets: Secrets, schema: unknown, args: JsonObject): JsonObject =>
  replaceSecretArguments(schema, args, ({ value, secrecy }) => {
    if (secrecy === 'secret') for (const text of textsIn(value)) secrets.add(text);
    return secrecy === 'possible' ? value : MASK;
  });

/**
 * Puts what `replace` returns in the place of each argument that the schema declares a password or
 * `writeOnly`, or whose name says so. Gives `args` itself if nothing changes.
 */
export function replaceSecretArguments(
  root: unknown,
  args: JsonObject,
  replace: (found: SecretArgument) => unknown,
): JsonObject {
  const resolved = new Map<unknown, JsonObject[]>();
  const resolve = (schema: unknown) => {
    if (!resolved.has(schema)) resolved.set(schema, alternatives(schema, root));
    return resolved.get(schema) ?? [];
  };
  const visit = (value: unknown, declared: unknown[], name: string): unknown => {
    const schemas =
      declared.length > 1 ? [...new Set(declared.flatMap(resolve))] : resolve(declared[0]);
    if (value !== args && value != null && schemas.some((schema) => declaresSecret(schema, value)))
      return replace({ name, value, secrecy: 'secret' });
    if (!isContainer(value)) {
      const secrecy = secrecyByName(name, value, schemas);
      const [, context, password, rest] = URL_WITH_PASSWORD.exec(asText(value)) ?? [];
      if (secrecy === 'secret' || !password)
        return secrecy === 'plain' ? value : replace({ name, value, secrecy });
      const shown = replace({ name, value: password, secrecy: 'secret', context });
      return shown && `${context}${asText(shown)}${rest}`;
    }
    const isList = Array.isArray(value);
    // The items of `passwords` and the entries of a `secrets` map go by their container's name.
    const isMap = secrecyOf(name) === 'secret' && !schemas.some((schema) => schema.properties);
    let changed = false;
    const members = Object.entries(value).map(([key, member]) => {
      const own = schemas.flatMap((schema) =>
        isList ? itemSchemas(schema, +key) : memberSchemas(schema, key),
      );
      const label = isList || isMap ? name : labelOf(value, key);
      const shown = visit(member, own, label);
      changed ||= shown !== member;
      return [key, shown] as const;
    });
    if (!changed) return value;
    const kept = members.filter(([, shown]) => shown !== undefined);
    return isList ? kept.map(([, shown]) => shown) : Object.fromEntries(kept);
  };
  return asObject(visit(args, [root], ''));
}

/** In `{ "name": "Authorization", "value": … }`, the value goes by that name. */
const labelOf = (object: JsonObject, key: string): string =>
  (key === 'value' && asText(object.name ?? object.key)) || key;

const declaresSecret = (schema: JsonObject, value: unknown): boolean =>
  typeof value !== 'boolean' &&
  (schema.writeOnly === true || (schema.format === 'password' && !isContainer(value)));

function secrecyByName(name: string, value: unknown, schemas: JsonObject[]): Secrecy {
  if (!value || !(typeof value === 'string' || isNumber(value))) return 'plain';
  const secrecy = secrecyOf(name);
  if (secrecy === 'plain') return secrecy;
  const published = schemas.flatMap((schema) => [schema.const, schema.default, schema.enum].flat());
  if (published.includes(value)) return 'plain';
  const text = String(value);
  const isOpaque = isDistinctive(text) && !CONTRACT_ADDRESS.test(text);
  if (secrecy !== 'secret' && !isOpaque) return 'plain';
  // A bare `token` with no digit may as well be "wrapped-bitcoin".
  return secrecy === 'likely' && (name !== 'token' || /\d/.test(text)) ? 'secret' : secrecy;
}

/** Every schema that may apply. Of a union all branches count, since showing a password is worse. */
function alternatives(declared: unknown, root: unknown): JsonObject[] {
  const found = new Set([declared].filter(isObject));
  for (const schema of found) {
    const further = [
      ...BRANCHES.flatMap((keyword) => schema[keyword]),
      ...Object.values(asObject(schema.dependentSchemas ?? schema.dependencies)),
      ...targetsOf(asText(schema.$ref ?? schema.$dynamicRef), root),
    ];
    for (const next of further) if (isObject(next)) found.add(next);
  }
  return [...found];
}

function targetsOf(reference: string, root: unknown): unknown[] {
  if (!reference) return [];
  const [id, fragment = ''] = reference.split('#');
  const keys = pointerKeys(percentDecoded(fragment));
  const isAnchor = /^[^/]/.test(fragment);
  const direct = !id && !isAnchor && valueAt(root, keys);
  if (direct) return [direct];
  // An anchor, an `$id`, or `$defs` that a generator left inside a property.
  return objectsIn(root).map((schema) => {
    if (isAnchor) return (schema.$anchor ?? schema.$dynamicAnchor) === fragment && schema;
    return (!id || asText(schema.$id).endsWith(id)) && valueAt(schema, keys);
  });
}

const objectsIn = (value: unknown): JsonObject[] =>
  isContainer(value) ? [value, ...Object.values(value).flatMap(objectsIn)].filter(isObject) : [];

function memberSchemas(schema: JsonObject, key: string): unknown[] {
  const own = valueAt(schema.properties, [key]);
  if (own) return [own];
  // A server's pattern can take for ever to run, so each is taken to match.
  const patterned = Object.values(asObject(schema.patternProperties));
  return [...patterned, schema.additionalProperties, schema.unevaluatedProperties];
}

function itemSchemas({ prefixItems, items, additionalItems }: JsonObject, index: number) {
  const rest = Array.isArray(items) ? additionalItems : items;
  return [asArray(prefixItems ?? items)[index] ?? rest];
}
