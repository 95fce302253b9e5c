import type { Field } from '../../schema/fields/field.js';
import type { Phrase } from './phrase.js';

/** Generators add these to every integer. */
const INT32_LIMITS = [-(2 ** 31), 2 ** 31 - 1];

export type LimitPhrase = Phrase<
  | 'valueLimit'
  | 'stepLimit'
  | 'lengthLimit'
  | 'itemsLimit'
  | 'itemLimit'
  | 'entriesLimit'
  | 'uniqueLimit'
>;

function limitOf(field: Field, keyword: string): number | undefined {
  const value = field.limit(keyword);
  return value !== undefined && INT32_LIMITS.includes(value) ? undefined : value;
}

function rangeOf(low: number | undefined, high: number | undefined): string {
  if (low === undefined) return high === undefined ? '' : `≤ ${high}`;
  return high === undefined ? `≥ ${low}` : low === high ? `${low}` : `${low} – ${high}`;
}

function numberLimits(field: Field): LimitPhrase[] {
  const bound = (sign: string, keyword: string) =>
    limitOf(field, keyword) === undefined ? '' : `${sign} ${limitOf(field, keyword)}`;
  const limits = [
    bound('>', 'exclusiveMinimum'),
    rangeOf(limitOf(field, 'minimum'), limitOf(field, 'maximum')),
    bound('<', 'exclusiveMaximum'),
  ]
    .filter(Boolean)
    .map((range): LimitPhrase => ({ key: 'valueLimit', params: { range } }));
  const step = field.limit('multipleOf');
  return step ? [...limits, { key: 'stepLimit', params: { step } }] : limits;
}

/** A field's limits, in a few characters each. A least count below `notable` is left out. */
export function limitsOf(field: Field, notable = 1): LimitPhrase[] {
  const countLimits = (unit: string, key: LimitPhrase['key']): LimitPhrase[] => {
    const least = limitOf(field, `min${unit}`) ?? 0;
    const range = rangeOf(least < notable ? undefined : least, limitOf(field, `max${unit}`));
    const isOne = key === 'itemsLimit' && /^\D*1$/.test(range);
    return range ? [{ key: isOne ? 'itemLimit' : key, params: { range } }] : [];
  };
  switch (field.kind) {
    case 'number':
      return numberLimits(field);
    case 'string':
      return countLimits('Length', 'lengthLimit');
    case 'array': {
      const limits = countLimits('Items', 'itemsLimit');
      return field.get('uniqueItems') === true ? [...limits, { key: 'uniqueLimit' }] : limits;
    }
    default:
      return countLimits('Properties', 'entriesLimit');
  }
}
