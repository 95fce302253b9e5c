import { tryParse } from '../../../base/attempt.js';
import { parseJson, parseTypedJson, stringifyJson } from '../../../base/json.js';
import { isContainer } from '../../../base/values.js';

/** Longer JSON in a text shows raw, and is parsed when the reader asks for that. */
export const PARSED_UNASKED = 1_000_000;

// eslint-disable-next-line no-control-regex -- a terminal's codes begin with the escape character
const TERMINAL_CODE = /\x1b(\[[\d;:?]*[A-HJKhlm]|\(B)/g;
const STRING_OR_SPACE = /"[^"\\]*(?:\\.[^"\\]*)*"|\s+/g;
// Such as 1.50, 1e3, -0 and 0.0000001, which a JavaScript number prints in another way.
const RESPELLED_NUMBER = /(\.\d*0|\d[eE][-+]?\d+|-0|\.0{6}\d+)\s*[,}\]]/;
// In "C:\new\table", what reads as escapes is a path.
const DRIVE_PATH = /\b[a-z]:\\[a-z]/i;

export const looksLikeJson = (text: string): boolean =>
  /^\s{0,99}[[{]/.test(text) && /[\]}]\s*$/.test(text.slice(-100));

function countKeys(value: unknown): number {
  if (!isContainer(value)) return 0;
  const members = Object.values(value);
  const own = Array.isArray(value) ? 0 : members.length;
  return members.reduce((sum: number, member) => sum + countKeys(member), own);
}

/** Whether a value holds all that its text does. Parsing drops a repeated key, and sorts keys that are numbers. */
export function isFaithful(value: unknown, text: string): boolean {
  // Counting the keys settles it for most texts, at a fraction of the cost.
  if (!/"\d+"\s*:/.test(text) && countKeys(value) === (text.match(/"\s*:/g)?.length ?? 0))
    return true;
  const compact = text.replace(STRING_OR_SPACE, (token) =>
    token.includes('\\') ? JSON.stringify(JSON.parse(token)) : token.trim(),
  );
  return stringifyJson(value) === compact;
}

/** Parses so that each number keeps its spelling, which is slow, and needless for most texts. */
export const parseAsWritten = (text: string): unknown =>
  tryParse(text, RESPELLED_NUMBER.test(text) ? parseTypedJson : parseJson);

export const withoutTerminalCodes = (text: string): string =>
  text.includes('\x1b') ? text.replace(TERMINAL_CODE, '') : text;

/** A text without the wrapping that some servers leave on it: a JSON string's escapes, or a terminal's colours. */
export function decode(text: string): { text: string; isCertain: boolean } {
  const unquoted = text.startsWith('"') && text.includes('\\') ? tryParse(text) : undefined;
  return typeof unquoted === 'string'
    ? {
        text: withoutTerminalCodes(unquoted),
        isCertain: /\S/.test(unquoted) && !DRIVE_PATH.test(text),
      }
    : { text: withoutTerminalCodes(text), isCertain: true };
}
