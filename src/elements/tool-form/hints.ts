import { stringifyJson } from '../../base/json.js';
import { asArray, asText } from '../../base/values.js';
import { isBoolean } from '../../schema/draft/draft.js';
import type { Field } from '../../schema/fields/field.js';
import type { FormContext } from './form-context.js';

const INT32_LIMITS = [-(2 ** 31), 2 ** 31 - 1];
const bare = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

export const asTyped = (value: unknown): string => asText(value) || stringifyJson(value);

/** A title that says more than the name. Generators derive most titles from names, or from classes. */
export function ownTitle(field: Field, name: string): string {
  const title = asText(field.nodes[0]?.title);
  return bare(title) === bare(name) ? '' : title;
}

export function typeName(field: Field): string {
  if (field.kind === 'number') return field.integer ? 'integer' : 'number';
  if (field.kind === 'json') return field.text('type') || 'JSON';
  if (field.kind === 'choice') return isBoolean(field) ? 'boolean' : 'enum';
  return field.kind === 'string' ? field.text('format') || 'string' : field.kind;
}

/** What a union's menu calls an alternative. */
export function variantLabel(variant: Field): string {
  if (variant.kind === 'array') return `${typeName(variant.item(0))}[]`;
  if (variant.kind !== 'object') return asText(variant.nodes.at(-1)?.title) || typeName(variant);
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
export function hintOf(field: Field, { t }: FormContext, withType: boolean): string {
  const limit = (keyword: string) => {
    const value = field.limit(keyword);
    return value !== undefined && INT32_LIMITS.includes(value) ? undefined : value;
  };
  const bound = (sign: string, keyword: string) =>
    limit(keyword) === undefined ? '' : `${sign} ${limit(keyword)}`;
  const hints = [withType && field.kind !== 'choice' ? typeName(field) : ''];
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
export function placeholderOf(field: Field, { t }: FormContext): string {
  const given = field.get('default');
  if (given != null) return t('defaultHint', { value: asTyped(given).slice(0, 80) });
  const [example] = examplesOf(field);
  if (example === undefined && field.kind === 'json')
    return field.text('type') === 'object' ? '{ "name": "value" }' : 'JSON';
  return example === undefined || field.kind === 'string'
    ? ''
    : t('exampleHint', { value: asTyped(example).slice(0, 80) });
}
