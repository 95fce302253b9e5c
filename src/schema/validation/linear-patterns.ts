import { RE2JS } from '../../vendor/re2js.js';

// In RE2, \s and \S know only ASCII.
const SPACES = String.raw`\t-\r \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}`;

/** A linear-time matcher, if RE2 can express the pattern. It has no lookaround and no backreferences. */
export function linearMatcher(pattern: string): ((text: string) => boolean) | undefined {
  // JavaScript reads [] and [^] as whole classes, and RE2 as the start of one.
  if (/\[\^?\]/.test(pattern)) return undefined;
  try {
    const source = RE2JS.translateRegExp(pattern).replace(/\\.|\[(?:\\.|[^\]\\])*\]/g, (token) => {
      if (token[0] === '[')
        return token.replace(/\\./g, (escape) => (escape === '\\s' ? SPACES : escape));
      return token === '\\s' ? `[${SPACES}]` : token === '\\S' ? `[^${SPACES}]` : token;
    });
    const compiled = RE2JS.compile(source);
    return (text) => compiled.test(text);
  } catch {
    return undefined;
  }
}
