import { escapePattern } from '../text.js';

const SHORTEST = 6;
const SHORTEST_NUMBER = 8;
/** From this length on, a value is not part of another by chance. */
const UNMISTAKABLE = 12;
/** The engine refuses a pattern for thousands of characters, so a long value goes by its ends. */
const SPELLED_END = 64;
const LONGEST_ESCAPE = 9;
const WORD = /^(?:\p{Lu}?\p{Ll}{1,15}|\p{Lu}{1,16})$/u;
const UNPRONOUNCEABLE = /[b-df-hj-np-tv-xz]{6}/i;

/** False for what other text holds by chance: an ordinary word, or a short value or number. */
export const isDistinctive = (value: string): boolean =>
  value.length >= (/^[\d.-]+$/.test(value) ? SHORTEST_NUMBER : SHORTEST) &&
  (!WORD.test(value) || UNPRONOUNCEABLE.test(value));

/** True for what a machine made up: long, unbroken, and with letters and digits mixed throughout. */
export const looksRandom = (value: string): boolean =>
  /^\S{16,}$/.test(value) && value.split(/[a-z]\d/i).length > 3;

const hex = (code: number, digits: number) =>
  code
    .toString(16)
    .padStart(digits, '0')
    .replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);

// JSON inside a JSON string doubles its backslashes.
const ESCAPE = '\\\\{1,4}';

function characterPattern(character: string): string {
  const units = character.split('').map((unit) => `${ESCAPE}u${hex(unit.charCodeAt(0), 4)}`);
  const spellings = [units.join('')];
  if (/[^a-z\d]/i.test(character)) {
    const bytes = Array.from(new TextEncoder().encode(character), (byte) => `%${hex(byte, 2)}`);
    const escaped = JSON.stringify(character).slice(1, -1).replace(/^\\/, '');
    spellings.push(bytes.join(''), ESCAPE + escapePattern(escaped));
    if (character === ' ') spellings.push('\\+');
  }
  return `(?:${spellings.join('|')}|${escapePattern(character)})`;
}

/** Matches a value as it is, percent-encoded, and in each way that JSON can spell it. */
export function patternOf(value: string): RegExp {
  const characters = Array.from(value, characterPattern);
  const middle = characters.length - 2 * SPELLED_END;
  if (middle > 0)
    characters.splice(SPELLED_END, middle, `[^]{${middle},${middle * LONGEST_ESCAPE}}?`);
  const spelled = characters.join('');
  if (/^\d+$/.test(value))
    return new RegExp(`(?<!\\d\\.?(?<!%..|\\\\u....))${spelled}(?!\\.?\\d)`, 'g');
  if (value.length >= UNMISTAKABLE && isDistinctive(value)) return new RegExp(spelled, 'g');
  // The last character of an escape, as in `\n` or `%20`, does not join a word.
  return new RegExp(`(?<![a-zA-Z\\d](?<!\\\\.|%..|\\\\u....))${spelled}(?![a-zA-Z\\d])`, 'g');
}
