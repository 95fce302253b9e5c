import { stringifyJson } from '../../base/json.js';
import { isNumber, isObject, type JsonObject } from '../../base/values.js';
import type { Field } from '../fields/field.js';
import { matches } from '../validation/validate.js';
import type { FieldDraft, Row } from './draft.js';
import { isBoolean, propertiesOf, shapeFor, variantChosen } from './shape.js';

/** The draft that gives back `value`. What does not fit the field is kept as JSON. */
export function draftOf(field: Field, value: unknown): FieldDraft {
  const { kind, secret } = field;
  if (kind === 'choice') {
    const choice = stringifyJson(value);
    return field.options.some(({ json }) => json === choice) ? { choice } : { json: choice };
  }
  if (value === null && field.nullable) return { fixed: 'null' };
  if (kind === 'string' && typeof value === 'string')
    return value ? { text: value, secret } : { fixed: 'empty' };
  if (kind === 'number' && isNumber(value)) return { text: String(value), secret };
  if (kind === 'array' && Array.isArray(value)) return draftOfArray(field, value);
  if (kind === 'object' && isObject(value)) return draftOfObject(field, value);
  const variant = kind === 'union' ? bestVariant(field, value) : undefined;
  const chosen = field.variants[variant ?? -1];
  return chosen ? { ...draftOf(chosen, value), variant } : { json: stringifyJson(value, 2) };
}

const startingDrafts = new WeakMap<Field, FieldDraft>();

/** The starting value of a field. It stays the same object, so that its rows are drawn only once. */
export function startingDraft(field: Field): FieldDraft {
  const draft = startingDrafts.get(field) ?? draftOfDefault(field);
  startingDrafts.set(field, draft);
  return draft;
}

/** A field's default, or the one value that it can have. */
function draftOfDefault(field: Field): FieldDraft {
  const given = field.get('default');
  const draft = given === undefined ? undefined : draftOf(field, given);
  // Real schemas have defaults, mostly null, that they themselves reject.
  if (
    draft &&
    (draft.json === undefined || (field.kind === 'json' && (given !== null || !field.get('type'))))
  )
    return draft;
  const [only, other] = field.options;
  if (field.kind === 'choice' && only && !other) return { choice: only.json };
  return isBoolean(field) ? { choice: 'false' } : {};
}

/** The fields that an object has while it holds `value`. */
export function layoutFor(field: Field, value: JsonObject) {
  const { discriminator } = field;
  const chosen = discriminator && variantChosen(field, stringifyJson(value[discriminator.name]));
  // A discriminator with a default may be left out.
  const implied =
    discriminator && chosen === undefined && !discriminator.required
      ? bestVariant(field, value)
      : undefined;
  const shape = shapeFor(field, chosen ?? implied, () => value);
  const declared = new Map(propertiesOf(field, shape).map(({ name, field }) => [name, field]));
  return { implied, shape, declared };
}

function draftOfArray(field: Field, value: unknown[]): FieldDraft {
  if (!value.length) return { fixed: 'empty' };
  const drafts = value.map((item, index) => draftOf(field.item(index), item));
  const places = drafts.splice(0, field.tupleLength);
  return {
    members: Object.fromEntries(places.entries()),
    items: drafts.map((draft, id) => ({ id, draft })),
    open: places.length > 0,
  };
}

function draftOfObject(field: Field, value: JsonObject): FieldDraft {
  const { implied, shape, declared } = layoutFor(field, value);
  const members = new Map<string, FieldDraft>();
  const entries: Row[] = [];
  for (const [key, member] of Object.entries(value)) {
    const draft = draftOf(declared.get(key) ?? shape.entry(key), member);
    if (declared.has(key)) members.set(key, draft);
    else entries.push({ id: entries.length, key, draft });
  }
  return members.size || entries.length
    ? { members: Object.fromEntries(members), entries, implied, open: true }
    : { fixed: 'empty', implied };
}

/** Prefers an alternative that the value is valid for, then the one that names most of its keys. */
function bestVariant({ variants }: Field, value: unknown): number | undefined {
  const kind = isNumber(value)
    ? 'number'
    : Array.isArray(value)
      ? 'array'
      : isObject(value)
        ? 'object'
        : typeof value;
  const candidates = variants.filter((variant) =>
    variant.kind === 'choice'
      ? draftOf(variant, value).choice
      : variant.kind === kind || variant.kind === 'json',
  );
  const score = (variant: Field): number => {
    if (variant.kind === 'json') return 1e3;
    const named = isObject(value)
      ? variant.properties.filter(({ name }) => Object.hasOwn(value, name)).length
      : 0;
    const fits = (each: Field) =>
      each.nodes.every((node) => node.anyOf ?? node.oneOf ?? matches(each.document, node, value));
    return named + ((variant.discriminator ? variant.variants : [variant]).some(fits) ? 1e6 : 0);
  };
  const scores = candidates.length > 1 ? candidates.map(score) : [0];
  const best = candidates[scores.indexOf(Math.max(...scores))];
  return best && variants.indexOf(best);
}
