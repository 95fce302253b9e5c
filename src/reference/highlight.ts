export type CodeLanguage = 'shell' | 'json' | 'javascript' | 'python' | 'toml';

/** A run of code. Joined, the texts of all tokens are the code itself. */
export interface CodeToken {
  text: string;
  kind?: (typeof KINDS)[number];
}

const DOUBLE_QUOTED = String.raw`"(?:[^"\\\n]|\\.)*"`;
const words = (list: string) => String.raw`(?<![\w.-])(?:${list.replaceAll(' ', '|')})(?![\w-])`;

/** What the groups of a grammar match, in their order. Named groups take twice as long. */
const KINDS = [undefined, 'comment', 'key', 'string', 'number', 'keyword'] as const;

// Single quotes and backticks are left open, so that the JSON inside them gets its colours.
const grammar = (keywords: string, comment = '(?!)') =>
  new RegExp(
    [
      comment,
      String.raw`${DOUBLE_QUOTED}(?=:)|\b(?<=^ *)\w+(?=: | = )`,
      DOUBLE_QUOTED,
      String.raw`(?=[-\d])(?<=[:=[,] ?|^ +)-?\d[\d.e+-]*n?(?=[,\]})]|$)|${words('true false null True False None')}`,
      keywords,
    ]
      .map((pattern) => `(${pattern})`)
      .join('|'),
    'gm',
  );

const GRAMMARS: Record<CodeLanguage, RegExp> = {
  shell: grammar(String.raw`^[a-z]+(?= )|(?<= )--?[a-zA-Z][\w-]*`, '^#.*'),
  json: grammar('(?!)'),
  javascript: grammar(words('import from const let await async new while return'), '^ *//.*'),
  python: grammar(words('import from async await def with as'), '^ *#.*'),
  toml: grammar(String.raw`^\[.*\]$`, '^#.*'),
};

/** Longer code is data, and colouring it would cost more than it gives. */
export const LONGEST_COLOURED = 20_000;

/** Colours the code that this package writes, each line by itself. It never changes a character. */
export function highlight(code: string, language: CodeLanguage): CodeToken[] {
  const tokens: CodeToken[] = [];
  let end = 0;
  for (const match of code.length > LONGEST_COLOURED ? [] : code.matchAll(GRAMMARS[language])) {
    const { 0: text, index } = match;
    if (index > end) tokens.push({ text: code.slice(end, index) });
    tokens.push({ text, kind: KINDS[match.indexOf(text, 1)] });
    end = index + text.length;
  }
  if (end < code.length) tokens.push({ text: code.slice(end) });
  return tokens;
}
