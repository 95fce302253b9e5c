import { RE2JS } from '../../vendor/re2js.js';

// In RE2, \s and \S know only ASCII.
const SPACES = String.raw`\t-\r \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}`;

// A match takes the program's size times the text's length, and counted repeats multiply that size.
const LARGEST_EXPANSION = 200_000;
const SMALL_PROGRAM = 200;
const MOST_STEPS = 1e7;

/** A linear-time matcher, if RE2 can express the pattern. It has no lookaround and no backreferences. */
export function linearMatcher(
  pattern: string,
): ((text: string) => boolean | undefined) | undefined {
  // JavaScript reads [] and [^] as whole classes, and RE2 as the start of one.
  if (/\[\^?\]/.test(pattern)) return undefined;
  const repeats = [...pattern.matchAll(/(\d{1,4}),?\}/g)].map(([, count]) => Number(count));
  if (repeats.some((count) => count * pattern.length > LARGEST_EXPANSION)) return undefined;
  try {
    const source = RE2JS.translateRegExp(pattern).replace(/\\.|\[(?:\\.|[^\]\\])*\]/g, (token) => {
      if (token[0] === '[')
        return token.replace(/\\./g, (escape) => (escape === '\\s' ? SPACES : escape));
      return token === '\\s' ? `[${SPACES}]` : token === '\\S' ? `[^${SPACES}]` : token;
    });
    const compiled = RE2JS.compile(source);
    const size = compiled.programSize();
    return (text) =>
      size <= SMALL_PROGRAM || size * text.length <= MOST_STEPS ? compiled.test(text) : undefined;
  } catch {
    return undefined;
  }
}
