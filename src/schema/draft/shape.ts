import type { JsonObject } from '../../base/values.js';
import type { Field, Property } from '../fields/field.js';
import { matches } from '../validation/validate.js';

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
