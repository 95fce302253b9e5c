// An independent reading of JSON Schema for the tests: it shares no code with src/schema.
import { Validator } from '@cfworker/json-schema';

const TEXTS = [
  'word',
  'two words',
  ' padded ',
  'line\nbreak',
  '0042',
  'null',
  '{"k":1}',
  '中文 "q" $(x)',
  '',
];
const PATTERN_TEXTS = [
  'abc',
  'a-1',
  'a=b',
  'a/b',
  'ab12cd',
  'example.com',
  'https://example.com/',
  '2027-01-02',
  '2027-01-02to2027-02-03',
  '2027-01-02T03:04:05Z',
  '123e4567-e89b-42d3-a456-426614174000',
];

export const resolve = (root, schema) =>
  schema?.$ref
    ? {
        ...resolve(
          root,
          schema.$ref
            .split('/')
            .slice(1)
            .reduce((node, key) => node[key], root),
        ),
        ...schema,
        $ref: undefined,
      }
    : schema;

export const isValid = (schema, value) =>
  new Validator(structuredClone(schema), { formatAssertions: false }).validate(value).valid;

/** Numbers in [0, 1) that follow from `seed`. */
export const seeded = (seed) => () =>
  (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;

const merge = (a, b) => ({
  ...a,
  ...b,
  ...((a.properties || b.properties) && { properties: { ...a.properties, ...b.properties } }),
  required: [...(a.required ?? []), ...(b.required ?? [])],
});

/** A value that is likely to fit. `fullness` is the chance of each optional part. */
export function generate(root, random, fullness, given = root, depth = 0) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const next = (schema) => generate(root, random, fullness, schema, depth + 1);
  const wanted = () => depth < 6 && random() < fullness;
  const { anyOf, oneOf, allOf, ...schema } = resolve(root, given === true ? {} : given);
  if (anyOf ?? oneOf ?? allOf) {
    const parts = allOf ?? [pick(anyOf ?? oneOf)];
    return generate(
      root,
      random,
      fullness,
      parts.map((part) => resolve(root, part)).reduce(merge, schema),
      depth,
    );
  }
  if ('const' in schema) return schema.const;
  if (schema.enum) return pick(schema.enum);
  const type = pick(
    [schema.type ?? (schema.properties ? 'object' : ['string', 'number', 'boolean'])].flat(),
  );
  if (type === 'null') return null;
  if (type === 'boolean') return random() < 0.5;
  if (type === 'string') {
    if (schema.pattern)
      return PATTERN_TEXTS.find((text) => new RegExp(schema.pattern).test(text)) ?? 'abc';
    return pick(TEXTS)
      .padEnd(schema.minLength ?? 0, 'x')
      .slice(0, schema.maxLength);
  }
  if (type === 'array') {
    const fixed = [schema.prefixItems ?? (Array.isArray(schema.items) ? schema.items : [])]
      .flat()
      .map(next);
    const length = fixed.length
      ? 0
      : Math.min(Math.max(schema.minItems ?? 0, wanted() ? pick([1, 2]) : 0), schema.maxItems ?? 9);
    return [...fixed, ...Array.from({ length }, () => next(schema.items ?? true))];
  }
  if (type === 'object') {
    const { properties = {}, required = [], additionalProperties } = schema;
    const names = [...new Set([...required, ...Object.keys(properties).filter(wanted)])];
    const entries = names.map((name) => [name, next(properties[name] ?? true)]);
    if (additionalProperties && wanted()) entries.push(['own key', next(additionalProperties)]);
    return Object.fromEntries(entries);
  }
  const low = Math.max(
    schema.minimum ?? -9,
    (schema.exclusiveMinimum ?? -9) + (type === 'integer' ? 1 : 0.25),
    -1e6,
  );
  return (
    Math.min(
      low + pick(type === 'integer' ? [0, 1, 40] : [0, 0.5, 40]),
      schema.maximum ?? Infinity,
      (schema.exclusiveMaximum ?? Infinity) - 1,
    ) + 0
  );
}

/** The subschemas that may apply at a pointer. */
function schemasAt(root, pointer) {
  const expand = (given) => {
    const schema = resolve(root, given ?? {});
    const branches = schema.anyOf ?? schema.oneOf ?? schema.allOf;
    return branches
      ? [...(schema.properties ? [schema] : []), ...branches.flatMap(expand)]
      : [schema];
  };
  return pointer
    .split('/')
    .slice(1)
    .reduce((schemas, token) => {
      const key = token.replaceAll('~1', '/').replaceAll('~0', '~');
      const member = (schema) =>
        schema.type === 'array'
          ? /^\d+$/.test(key) &&
            ((schema.prefixItems ?? schema.items)?.[key] ?? schema.items ?? true)
          : (schema.properties?.[key] ??
            (schema.required?.includes(key) || schema.additionalProperties));
      return schemas.map(member).filter(Boolean).flatMap(expand);
    }, expand(root));
}

const filled = (value) => Object.keys(value ?? {}).length > 0;

/** True unless the schema leaves the shape of the value at `pointer` open in some alternative. */
export const isDescribed = (root, pointer) =>
  schemasAt(root, pointer).every((schema) =>
    [schema.type].flat().includes('object')
      ? filled(schema.properties) || filled(schema.additionalProperties)
      : schema.type || schema.enum || 'const' in Object(schema) || schema.properties,
  );
