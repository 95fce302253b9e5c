import { stringifyJson } from '../../base/json.js';
import { asArray, asText } from '../../base/values.js';
import { isBoolean } from '../../schema/draft/shape.js';
import type { Field } from '../../schema/fields/field.js';
import { formatExample } from '../../schema/fields/formats.js';
import { safeMatcher } from '../../schema/validation/patterns.js';
import type { FormContext } from './form-context.js';

type Translate = FormContext['t'];

const TYPE_NAMES = new Map<string, Parameters<Translate>[0]>([
  ['string', 'jsonTypeString'],
  ['number', 'jsonTypeNumber'],
  ['integer', 'jsonTypeInteger'],
  ['object', 'jsonTypeObject'],
  ['array', 'jsonTypeArray'],
]);
const INT32_LIMITS = [-(2 ** 31), 2 ** 31 - 1];
const bare = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

const asTyped = (value: unknown): string => asText(value) || stringifyJson(value);

/** A title that says more than the name. Generators derive most titles from names, or from classes. */
export function ownTitle(field: Field, name: string): string {
  const title = asText(field.nodes[0]?.title);
  return bare(title) === bare(name) ? '' : title;
}

function typeName(field: Field, t: Translate): string {
  if (field.kind === 'choice') return t(isBoolean(field) ? 'jsonTypeBoolean' : 'choiceType');
  const type = field.kind === 'json' ? field.text('type') : field.integer ? 'integer' : field.kind;
  const name = TYPE_NAMES.get(type);
  return (field.kind === 'string' && field.text('format')) || (name ? t(name) : 'JSON');
}

/** What a union's menu calls an alternative. */
export function variantLabel(variant: Field, t: Translate): string {
  if (variant.kind === 'array') return `${typeName(variant.item(0), t)}[]`;
  if (variant.kind !== 'object') return asText(variant.nodes.at(-1)?.title) || typeName(variant, t);
  const { properties, discriminator } = variant;
  const required = properties.filter((property) => property.required);
  const names = (discriminator ? [discriminator] : required.length ? required : properties).map(
    ({ name }) => name,
  );
  return (
    variant.variantName ||
    `{ ${names.slice(0, 3).join(', ')}${names.length > 3 || !names.length ? '…' : ''} }`
  );
}

function range(low: number | undefined, high: number | undefined): string {
  if (low === undefined) return high === undefined ? '' : `≤ ${high}`;
  return high === undefined ? `≥ ${low}` : low === high ? `${low}` : `${low} – ${high}`;
}

/** A field's type and limits, in a few characters. */
export function hintOf(field: Field, t: Translate, withType: boolean): string {
  const limit = (keyword: string) => {
    const value = field.limit(keyword);
    return value !== undefined && INT32_LIMITS.includes(value) ? undefined : value;
  };
  const bound = (sign: string, keyword: string) =>
    limit(keyword) === undefined ? '' : `${sign} ${limit(keyword)}`;
  const hints = [withType && field.kind !== 'choice' ? typeName(field, t) : ''];
  if (field.kind === 'number') {
    hints.push(
      range(limit('minimum'), limit('maximum')),
      bound('>', 'exclusiveMinimum'),
      bound('<', 'exclusiveMaximum'),
    );
  } else if (field.kind === 'string' || field.kind === 'array') {
    const [unit, text] =
      field.kind === 'string'
        ? (['Length', 'lengthLimit'] as const)
        : (['Items', 'itemsLimit'] as const);
    const least = limit(`min${unit}`) ?? 0;
    const span = range(least > 1 ? least : undefined, limit(`max${unit}`));
    hints.push(span && t(text, { range: span }));
  }
  return hints.filter(Boolean).join(' · ');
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
