import { stringifyJson } from '../../base/json.js';
import { asArray, asText } from '../../base/values.js';
import { nonNullTypeOf, objectSummary } from '../../reference/outline/field-type.js';
import { limitsOf } from '../../reference/outline/limits.js';
import { say } from '../../reference/outline/phrase.js';
import { isBoolean } from '../../schema/draft/shape.js';
import type { Field } from '../../schema/fields/field.js';
import { formatExample } from '../../schema/fields/formats.js';
import { safeMatcher } from '../../schema/validation/patterns.js';
import type { FormContext } from './form-context.js';

type Translate = FormContext['t'];

const asTyped = (value: unknown): string => asText(value) || stringifyJson(value);

/** What to type. It leaves out null, which has a button of its own. */
function typeName(field: Field, t: Translate): string {
  if (field.kind === 'choice' && !isBoolean(field)) return t('choiceType');
  if (field.kind === 'string' && field.text('format')) return field.text('format');
  const type = nonNullTypeOf(field);
  return type.key === 'anyType' ? 'JSON' : say(type, t);
}

/** What a union's menu calls an alternative. */
export function variantLabel(variant: Field, t: Translate): string {
  if (variant.kind === 'object') return variant.variantName || objectSummary(variant) || '{ … }';
  return asText(variant.nodes.at(-1)?.title) || typeName(variant, t);
}

/** A field's type and limits, in a few characters. */
export function hintOf(field: Field, t: Translate, withType: boolean): string {
  // An empty control is never sent, so a least length of one goes without saying.
  const limits = limitsOf(field, 2).map((limit) => say(limit, t));
  return (withType && field.kind !== 'choice' ? [typeName(field, t), ...limits] : limits).join(
    ' · ',
  );
}

export const examplesOf = (field: Field): unknown[] =>
  asArray(field.get('examples') ?? [field.get('example')]).filter((example) => example != null);

/** The default, which is shown and not sent, or else an example. */
export function placeholderOf(field: Field, t: Translate): string {
  const given = field.get('default');
  if (given != null) return t('defaultHint', { value: asTyped(given).slice(0, 80) });
  // A string's own examples are buttons.
  const example = field.kind === 'string' ? sampleOf(field) : examplesOf(field)[0];
  if (example !== undefined) return t('exampleHint', { value: asTyped(example).slice(0, 80) });
  if (field.kind !== 'json') return '';
  return field.text('type') === 'object' ? '{ "name": "value" }' : 'JSON';
}

/** A sample of a string's format, in a spelling that its pattern takes. */
const sampleOf = (field: Field) =>
  formatExample(field.text('format'), (sample) =>
    Boolean(safeMatcher(field.text('pattern'), sample.length)?.(sample)),
  );
