import { asArray, asObject, asText, isNumber, type JsonObject } from '../../base/values.js';
import type { Annotation } from './types.js';

/** Each hint's badge, and what it means when true and when false. */
const HINTS = [
  ['readOnly', 'hintReadOnly', 'hintWrites'],
  ['destructive', 'hintDestructive', 'hintAdditive'],
  ['idempotent', 'hintIdempotent', 'hintNotIdempotent'],
  ['openWorld', 'hintOpenWorld', 'hintClosedWorld'],
] as const;

/** Only what is declared: a hint's default is the cautious guess of a client, and no fact. */
export function toolAnnotations({ annotations }: JsonObject): Annotation[] {
  const hints = asObject(annotations);
  return HINTS.flatMap(([badge, whenTrue, whenFalse]): Annotation[] => {
    const value = hints[`${badge}Hint`];
    const isAboutWriting = badge === 'destructive' || badge === 'idempotent';
    // A read-only tool that also calls itself destructive keeps the warning, since Run asks first.
    const isWarning = badge === 'destructive' && value === true;
    if (typeof value !== 'boolean' || (hints.readOnlyHint === true && isAboutWriting && !isWarning))
      return [];
    // That it may delete data says enough.
    if (badge === 'readOnly' && !value && hints.destructiveHint === true) return [];
    return [value ? { badge, text: { key: whenTrue } } : { text: { key: whenFalse } }];
  });
}

export function resourceAnnotations({ annotations, size }: JsonObject): Annotation[] {
  const { audience, priority, lastModified } = asObject(annotations);
  const date = asText(lastModified);
  const texts: (Annotation['text'] | false)[] = [
    asArray(audience).includes('user') && { key: 'audienceUser' },
    asArray(audience).includes('assistant') && { key: 'audienceModel' },
    isNumber(priority) && { key: 'resourcePriority', params: { priority: String(priority) } },
    date !== '' && { key: 'resourceModified', params: { date } },
    isNumber(size) && { key: 'resourceSize', params: { size: String(size) } },
  ];
  return texts.flatMap((text) => (text ? [{ text }] : []));
}
