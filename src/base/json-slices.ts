import { duePause } from './async.js';
import { isLongerThan } from './json-length.js';
import { stringifyJson } from './json.js';
import { isContainer } from './values.js';

/** Up to this many characters are written at once. */
export const PIECE = 200_000;

function* piecesOfString(text: string): Generator<string, void> {
  yield '"';
  for (let start = 0, end; start < text.length; start = end) {
    // Half of a surrogate pair would be escaped.
    end = start + PIECE + +/[\ud800-\udbff]/.test(text.charAt(start + PIECE - 1));
    yield JSON.stringify(text.slice(start, end)).slice(1, -1);
  }
  yield '"';
}

/** `newline` is the line break and the indentation of the line on which the value begins. */
function* piecesOf(value: unknown, newline: string): Generator<string, void> {
  if (typeof value === 'string') return yield* piecesOfString(value);
  if (!isContainer(value) || !isLongerThan(PIECE, value)) {
    yield (stringifyJson(value, 2) || 'null').replaceAll('\n', newline);
    return;
  }
  const isList = Array.isArray(value);
  const inner = `${newline}  `;
  let before = isList ? '[' : '{';
  for (const [key, member] of isList ? value.entries() : Object.entries(value)) {
    if (!isList && member === undefined) continue;
    yield before + inner + (isList ? '' : `${JSON.stringify(key)}: `);
    yield* piecesOf(member, inner);
    before = ',';
  }
  yield newline + (isList ? ']' : '}');
}

/** The same text as `stringifyJson(value, 2)`, with pauses in which the page can draw. */
export async function stringifyInSlices(value: unknown): Promise<string> {
  const pieces = [];
  for (const piece of piecesOf(value, '\n')) {
    pieces.push(piece);
    const pause = duePause();
    if (pause) await pause;
  }
  return pieces.join('');
}
