import { isJsonNumber } from '../../base/json.js';

/** Typed text as a JSON number with the same digits, or undefined where that would take a guess. */
export function tidyNumber(typed: string): string | undefined {
  const text = typed
    .trim()
    // An input method types full-width digits, and typeset text has a true minus sign.
    .replace(/[＋－．０-９]/g, (character) => character.normalize('NFKC'))
    .replace(/^−/, '-')
    .replace(/^\+(?=[\d.])/, '')
    .replace(/^(-?)\./, '$10.');
  return isJsonNumber(text) ? text : undefined;
}

/** Judged on the digits, since rounding would hide a far-off fraction. */
export function isWhole(number: string): boolean {
  const [, whole = '', fraction = '', exponent = 0] = /(\d+)\.?(\d*)(?:e(.+))?/i.exec(number) ?? [];
  return !/[1-9]/.test((whole + fraction).slice(Math.max(whole.length + +exponent, 0)));
}
