import { secrecyOf } from './names.js';

/** Where a value stands in a text, and the member of some JSON that the text is. */
export interface Occurrence {
  text: string;
  start: number;
  end: number;
  key: string;
}

const LABEL = /([\w-]+(?: key)?)\\?["']?(?:: ?|=)\\?["']?$/i;
const LONGEST_LABEL = 60;

const isLabel = (name: string) => ['secret', 'likely'].includes(secrecyOf(name));

/** Tells whether what surrounds a word shows it to be a credential, as in `password=postgres`. */
export function isLabelled({ text, start, end, key }: Occurrence): boolean {
  if (end - start === text.length) return isLabel(key);
  const before = text.slice(Math.max(0, start - LONGEST_LABEL), start);
  if (text[end] === '@') return /:\/\/[^/:@\s]*:$/.test(before);
  const beginsSentence = before.endsWith(': ') && /^[ _-]\w/.test(text.slice(end, end + 2));
  return !beginsSentence && (before.endsWith('Bearer ') || isLabel(LABEL.exec(before)?.[1] ?? ''));
}
