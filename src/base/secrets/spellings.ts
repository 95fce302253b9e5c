import { escapePattern } from '../text.js';

const SHORTEST = 6;
const SHORTEST_NUMBER = 8;
/** From this length on, a value is not part of another by chance. */
const UNMISTAKABLE = 12;
/** The engine refuses a pattern that offers choices for thousands of characters. */
const FULLY_SPELLED = 256;
const WORD = /^(?:\p{Lu}?\p{Ll}{1,15}|\p{Lu}{1,16})$/u;
const UNPRONOUNCEABLE = /[b-df-hj-np-tv-xz]{6}/i;

/** False for what other text holds by chance: an ordinary word, or a short value or number. */
export const isDistinctive = (value: string): boolean =>
  value.length >= (/^[\d.-]+$/.test(value) ? SHORTEST_NUMBER : SHORTEST) &&
  (!WORD.test(value) || UNPRONOUNCEABLE.test(value));

const hex = (code: number, digits: number) =>
  code
    .toString(16)
    .padStart(digits, '0')
    .replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);

// JSON inside a JSON string doubles its backslashes.
const ESCAPE = '\\\\{1,4}';

function characterPattern(character: string, index: number): string {
  const isPlain = /[a-z\d]/i.test(character);
  if (isPlain && index >= FULLY_SPELLED) return character;
  const units = character.split('').map((unit) => `${ESCAPE}u${hex(unit.charCodeAt(0), 4)}`);
  const spellings = [units.join('')];
  if (!isPlain) {
    const bytes = Array.from(new TextEncoder().encode(character), (byte) => `%${hex(byte, 2)}`);
    const escaped = JSON.stringify(character).slice(1, -1).replace(/^\\/, '');
    spellings.push(bytes.join(''), ESCAPE + escapePattern(escaped));
    if (character === ' ') spellings.push('\\+');
  }
  return `(?:${spellings.join('|')}|${escapePattern(character)})`;
}

/** Matches a value as it is, percent-encoded, and in each way that JSON can spell it. */
export function patternOf(value: string): RegExp {
  const spelled = Array.from(value, characterPattern).join('');
  if (/^\d+$/.test(value))
    return new RegExp(`(?<!\\d\\.?(?<!%..|\\\\u....))${spelled}(?!\\.?\\d)`, 'g');
  if (value.length >= UNMISTAKABLE && isDistinctive(value)) return new RegExp(spelled, 'g');
  // The last character of an escape, as in `\n` or `%20`, does not join a word.
  return new RegExp(`(?<![a-zA-Z\\d](?<!\\\\.|%..|\\\\u....))${spelled}(?![a-zA-Z\\d])`, 'g');
}
