import { nativeRegExp } from '../../schema/validation/patterns.js';

const TOKENS =
  /\\[pPu]\{[^}]*\}|\\u\w{4}|\\x\w\w|\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:<?[=!]|<\w+>|:))?|(?:[*+?]|\{\d+(?:,\d*)?\})\??|[^]/gu;
const QUANTIFIER = /^(?:[*+?]|\{\d)/;
/** A class is sampled by the first of these that it has characters of. */
const ALPHABETS = [
  'abcdef',
  'ABCDEF',
  '1234567890',
  'ghijklmnopqrstuvwxyz',
  'GHIJKLMNOPQRSTUVWXYZ',
];
const OTHERS = [...'-_./:@+=#,;!?$%&*()[]{}<>|~^\'"`\\ \n\téЖあア中'];
const LONGEST = 4096;
const DEEPEST = 32;

/** Writes the text of a part of a pattern, at the given turn of the repetition that it is in. */
type Writer = (turn: number) => string;

/**
 * A text that follows a pattern's first alternatives, with `repeats` characters for each open-ended
 * run. It passes over lookarounds and back references, so the caller has to test it.
 */
export function patternSample(pattern: string, repeats: number): string {
  const tokens = (pattern.match(TOKENS) ?? []).reverse();

  function sequence(depth: number): Writer {
    const parts: Writer[] = [];
    let isFirstAlternative = true;
    for (let token; (token = tokens.pop()) && token !== ')';) {
      isFirstAlternative &&= token !== '|';
      const isGroup = token[0] === '(' && depth < DEEPEST;
      let part = isGroup ? sequence(depth + 1) : character(token);
      if (QUANTIFIER.test(tokens.at(-1) ?? ''))
        part = repeated(part, countOf(tokens.pop() ?? '', isGroup ? 0 : repeats));
      if (isFirstAlternative && !/^\(\?<?[=!]/.test(token)) parts.push(part);
    }
    return (turn) => parts.reduce((text, part) => (text + part(turn)).slice(0, LONGEST), '');
  }

  return sequence(0)(0);
}

function countOf(quantifier: string, wanted: number): number {
  const [, low, comma, high] = /(\d+)(,?)(\d*)/.exec(quantifier) ?? [];
  if (low) return Math.min(Math.max(+low, wanted), comma ? +(high || Infinity) : +low);
  return quantifier[0] === '?' ? 0 : Math.max(wanted, quantifier[0] === '+' ? 1 : 0);
}

/** Written at once, so that nested repetitions add up and do not multiply. */
function repeated(part: Writer, count: number): Writer {
  let text = '';
  for (let turn = 0; turn < Math.min(count, LONGEST) && text.length < LONGEST; turn++)
    text += part(turn);
  return () => text;
}

function character(token: string): Writer {
  if (/^(?:[$^|]|\\[bBAZz1-9])$/.test(token)) return () => '';
  if (!/^[[\\.]/.test(token)) return () => token;
  const matcher = nativeRegExp(`^${token}$`);
  const escaped = [...token.matchAll(/\\[ux]\{?([\da-f]{2,4})/gi)].map(([, code = '']) =>
    String.fromCharCode(parseInt(code, 16)),
  );
  const fitting = [...ALPHABETS, ...OTHERS, ...token, ...escaped]
    .map((alphabet) => [...alphabet].filter((each) => matcher?.test(each)))
    .find((characters) => characters.length);
  return (turn) => fitting?.[turn % fitting.length] ?? '';
}
