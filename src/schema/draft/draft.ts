import { stringifyJson } from '../../base/json.js';
import { isNumber, isObject, type JsonObject } from '../../base/values.js';
import type { Field, Property } from '../fields/field.js';
import { matches } from '../validation/validate.js';

/**
 * What the reader has entered for one value. Each kind of control has a member of its own, so
 * switching between the alternatives of a union loses nothing.
 */
export interface Draft {
  /** As typed into a string or number field. */
  text?: string;
  /** As typed into a JSON box. It also holds a given value that does not fit its field. */
  json?: string;
  /** The chosen value, as JSON. */
  choice?: string;
  /** An explicit `null`, or an explicit `""`, `[]` or `{}`. */
  fixed?: 'null' | 'empty';
  members?: Map<string, Draft>;
  /** Members under keys of the reader's own. */
  entries?: Draft[];
  /** The key of an entry. */
  key?: string;
  items?: Draft[];
  /** The chosen alternative of a union. */
  variant?: number;
  /** The `json` of the alternatives that are not chosen. */
  shelved?: Record<number, string | undefined>;
  /** The alternative of an object that was given without its discriminator. */
  implied?: number;
  /** A folded object is unfolded, or a set of checkboxes is shown as rows. */
  open?: boolean;
  /** Set until the first edit: the property whose starting value this is. */
  seededFor?: Pick<Property, 'field' | 'required'>;
  /** Grows with each edit at or below this value. */
  version?: number;
}

/** The draft that gives back `value`. What does not fit the field is kept as JSON. */
export function draftOf(field: Field, value: unknown): Draft {
  const json = () => stringifyJson(value, field.kind === 'choice' ? 0 : 2);
  if (field.kind === 'choice') {
    const choice = json();
    return field.options.some((option) => option.json === choice) ? { choice } : { json: choice };
  }
  if (value === null && field.nullable) return { fixed: 'null' };
  if (field.kind === 'union') return draftOfUnion(field, value);
  if (field.kind === 'string' && typeof value === 'string')
    return value ? { text: value } : { fixed: 'empty' };
  if (field.kind === 'number' && isNumber(value)) return { text: String(value) };
  if (field.kind === 'array' && Array.isArray(value)) {
    return value.length
      ? { items: value.map((item, index) => draftOf(field.item(index), item)) }
      : { fixed: 'empty' };
  }
  return field.kind === 'object' && isObject(value)
    ? draftOfObject(field, value)
    : { json: json() };
}

/** The change that chooses another alternative of a union. */
export const switchedVariant = (
  { variant: before = 0, json, shelved }: Draft,
  variant: number,
): Draft => ({
  variant,
  json: shelved?.[variant],
  shelved: { ...shelved, [before]: json },
  fixed: undefined,
});

/** The starting value of a property: its default, or the one value that it can have. */
export function seedOf(field: Field): Draft {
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

export const isBoolean = ({ kind, options }: Field): boolean =>
  kind === 'choice' &&
  options.length === 2 &&
  options.every(({ label, json }) => label === json && /^(true|false)$/.test(json));

/** The shape of an object that holds `value`, with its discriminator and conditions applied. */
export function shapeFor(
  field: Field,
  variant: number | undefined,
  valueUnder: (shape: Field) => JsonObject,
): Field {
  let shape = field.variants[variant ?? -1] ?? field;
  // Each round settles the conditions that the round before it brought in.
  for (let settled = 0; ;) {
    const conditions = shape.conditions.slice(settled);
    if (!conditions.length) return shape;
    settled += conditions.length;
    const value = valueUnder(shape);
    const holds = conditions.map(({ test }) =>
      typeof test === 'string' ? Object.hasOwn(value, test) : matches(field.document, test, value),
    );
    shape = shape.refined(
      holds.join(),
      conditions.map(({ then, otherwise }, index) => (holds[index] ? then : otherwise)),
    );
  }
}

/** The properties of a shape. The discriminator comes first, and offers every alternative. */
export function propertiesOf({ discriminator }: Field, shape: Field): Property[] {
  if (!discriminator) return shape.properties;
  return [discriminator, ...shape.properties.filter(({ name }) => name !== discriminator.name)];
}

export const variantChosen = (field: Field, choice: string | undefined): number | undefined =>
  choice
    ? field.variants.findIndex(({ options }) => options.some(({ json }) => json === choice))
    : undefined;

function draftOfObject(field: Field, value: JsonObject): Draft {
  const { discriminator } = field;
  const chosen = discriminator && variantChosen(field, stringifyJson(value[discriminator.name]));
  // A discriminator with a default may be left out.
  const implied =
    discriminator && chosen === undefined && !discriminator.required
      ? bestVariant(field, value)
      : undefined;
  const shape = shapeFor(field, chosen ?? implied, () => value);
  const declared = new Map(
    propertiesOf(field, shape).map((property) => [property.name, property.field]),
  );
  const members = new Map<string, Draft>();
  const entries: Draft[] = [];
  for (const [key, member] of Object.entries(value)) {
    const known = declared.get(key);
    if (known) members.set(key, draftOf(known, member));
    else entries.push({ ...draftOf(shape.entry(key), member), key });
  }
  return members.size || entries.length
    ? { members, entries, implied, open: true }
    : { fixed: 'empty', implied };
}

function draftOfUnion(field: Field, value: unknown): Draft {
  const variant = bestVariant(field, value);
  const chosen = field.variants[variant ?? -1];
  return chosen ? { ...draftOf(chosen, value), variant } : { json: stringifyJson(value, 2) };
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
