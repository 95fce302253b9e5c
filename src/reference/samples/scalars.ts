import { isJsonNumber } from '../../base/json.js';
import { exactNumber } from '../../base/values.js';
import type { Field } from '../../schema/fields/field.js';
import { formatExample } from '../../schema/fields/formats.js';
import { isQuick } from '../../schema/validation/patterns.js';
import { numberByName, secretPlaceholder, standIn, textByName } from './by-name.js';
import { describedText } from './from-description.js';
import { patternSample } from './pattern.js';

const LONGEST_TEXT = 4096;
/** Formats that a pattern often spells out without naming them. */
const LIKELY_FORMATS = ['date', 'date-time', 'time', 'uuid', 'uri', 'email', 'hostname', 'ipv4'];

type Fits = (value: unknown) => boolean;

/** Texts for a field, the most telling first. */
export function* texts(field: Field, name: string, description: string, fits: Fits): Generator {
  const ofFormat = formatExample(field.text('format') || field.text('contentEncoding'), fits);
  yield describedText(description);
  yield ofFormat;
  const pattern = field.text('pattern');
  const byName = textByName(name) ?? standIn(name);
  const guesses = [byName, resized(byName, field)];
  if (!pattern) return yield* guesses;
  guesses.push(...LIKELY_FORMATS.flatMap((format) => formatExample(format, fits) ?? []));
  // What is too slow to check counts as fitting, and a guess must not get through that way.
  yield* guesses.filter((guess) => isQuick(pattern, guess.length));
  yield* patternTexts(field);
  yield 'Example-123!';
}

export function* placeholders(field: Field, name: string): Generator<unknown, void> {
  yield secretPlaceholder(name);
  yield resized(secretPlaceholder(name), field);
  yield resized('Your-password-1!', field);
  yield* patternTexts(field);
}

function resized(text: string, field: Field): string {
  const least = Math.min(field.limit('minLength') ?? 0, LONGEST_TEXT);
  return text.padEnd(least, 'x').slice(0, field.limit('maxLength'));
}

function* patternTexts(field: Field): Generator<string> {
  const least = field.limit('minLength') ?? 0;
  const pattern = field.text('pattern');
  for (const repeats of new Set([3, 1, least, least - 1, Math.ceil(least / 2)])) {
    const text = patternSample(pattern, repeats);
    yield text;
    yield resized(text, field);
  }
}

/** Numbers for a field, the most telling first. */
export function* numbers(field: Field, name: string, description: string): Generator {
  const described = describedText(description) ?? '';
  if (isJsonNumber(described)) yield exactNumber(described);
  yield numberByName(name);
  yield 1;
  const low = field.limit('minimum') ?? field.limit('exclusiveMinimum');
  const high = field.limit('maximum') ?? field.limit('exclusiveMaximum');
  const step = field.limit('multipleOf') ?? 1;
  const nearest = Math.ceil((low ?? Math.min(high ?? step, step)) / step);
  // Rounded, since 3 × 0.1 is not 0.3.
  for (const offset of [0, 1, -1]) yield Number(((nearest + offset) * step).toPrecision(15));
  if (low !== undefined && high !== undefined) yield (low + high) / 2;
  yield low ?? high;
}
