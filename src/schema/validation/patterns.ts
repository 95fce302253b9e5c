const NATIVE_STEP_BUDGET = 1e7;
const TOKENS =
  /\\[pPu]\{[^}]*\}|\\.|\[(?:\\.|[^\]\\])*\]|\(\?<?[=!:]?|(?:[*+?]|\{\d+(?:,\d*)?\})\??|[^]/g;

/** Undefined for a text that is too long to match quickly. */
export type Matcher = (text: string) => boolean | undefined;

let linearEngine: typeof import('./linear-patterns.js') | undefined;

export async function loadLinearEngine(): Promise<void> {
  linearEngine ??= await import('./linear-patterns.js');
}

export const isLinearEngineLoaded = (): boolean => linearEngine !== undefined;

/** A linear-time matcher, if the engine has loaded and can express the pattern. */
export const linearMatcher = (pattern: string): Matcher | undefined =>
  linearEngine?.linearMatcher(pattern);

/** JSON Schema means the `u` flag, but real patterns such as `\_` are valid only without it. */
export function nativeRegExp(pattern: string): RegExp | undefined {
  // Without the flag, other languages' \A, \z, \pL and [:alpha:] would compile, and mean something else.
  for (const flags of /\\[AZzpP]|\[:/.test(pattern) ? ['u'] : ['u', '']) {
    try {
      return new RegExp(pattern, flags);
    } catch {
      continue;
    }
  }
  return undefined;
}

/** An upper bound on the backtracking steps of a native match over `length` characters. */
function worstCase(pattern: string, length: number): number {
  // For each open group: the ways through its finished alternatives, and through the current one.
  const open: [number, number][] = [];
  let [finished, current] = [0, 1];
  let last = 1;
  let anchored = pattern.startsWith('^');
  for (const [token] of pattern.matchAll(TOKENS)) {
    if (/^(?:[*+?]|\{\d)/.test(token)) {
      const [, low, comma, high] = /(\d+)(,?)(\d*)/.exec(token) ?? [];
      const limit = low ? (comma ? high || Infinity : low) : token[0] === '?' ? 1 : Infinity;
      const most = Math.min(+limit, Math.max(length, +(low ?? 1)));
      current *= (Math.max(most - +(low ?? 0), 0) + 1) * last ** Math.max(most - 1, 0);
    } else if (token[0] === '(') {
      open.push([finished, current]);
      [finished, current] = [0, 1];
    } else if (token === ')') {
      last = finished + current;
      [finished, current] = open.pop() ?? [0, 1];
      current *= last;
    } else if (token === '|') {
      anchored &&= open.length > 0;
      [finished, current] = [finished + current, 1];
    } else if (/^\\[1-9k]/.test(token)) {
      return Infinity;
    } else {
      last = 1;
    }
  }
  return (finished + current) * (anchored ? 1 : length + 1) * pattern.length;
}

/** Whether the native engine is sure to be quick on texts up to `length`. */
export const isQuick = (pattern: string, length: number): boolean =>
  worstCase(pattern, length) <= NATIVE_STEP_BUDGET;

/** A matcher that cannot freeze the page on texts up to `length`, if there is one. */
export function safeMatcher(pattern: string, length: number): Matcher | undefined {
  const native = nativeRegExp(pattern);
  if (!native) return undefined;
  return isQuick(pattern, length) ? (text) => native.test(text) : linearMatcher(pattern);
}
