import { parseJson } from './json.js';

/** The result, or undefined where getting it throws. */
export function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** The value of a text, or undefined where it is not JSON. */
export const tryParse = (text: string, parse = parseJson): unknown => attempt(() => parse(text));
