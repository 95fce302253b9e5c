import { parseJson, stringifyJson } from '../../../base/json.js';

/** Longer JSON in a text shows raw, and is parsed when the reader asks for that. */
export const PARSED_UNASKED = 1_000_000;

// eslint-disable-next-line no-control-regex -- a terminal's codes begin with the escape character
const TERMINAL_CODE = /\x1b(\[[\d;:?]*[A-HJKhlm]|\(B)/g;
const STRING_OR_SPACE = /"[^"\\]*(?:\\.[^"\\]*)*"|\s+/g;
// In "C:\new\table", what reads as escapes is a path.
const DRIVE_PATH = /\b[a-z]:\\[a-z]/i;

export const looksLikeJson = (text: string): boolean =>
  /^\s{0,99}[[{]/.test(text) && /[\]}]\s*$/.test(text.slice(-100));

export function tryParse(text: string, parse = parseJson): unknown {
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}

/** Whether a value holds all that its text does. Parsing drops a repeated key, and sorts keys that are numbers. */
export const isFaithful = (value: unknown, text: string): boolean =>
  stringifyJson(value) ===
  text.replace(STRING_OR_SPACE, (token) =>
    token.includes('\\') ? JSON.stringify(JSON.parse(token)) : token.trim(),
  );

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
