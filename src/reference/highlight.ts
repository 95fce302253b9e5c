export type CodeLanguage = 'shell' | 'json' | 'javascript' | 'python' | 'toml';

/** A run of code. Joined, the texts of all tokens are the code itself. */
export interface CodeToken {
  text: string;
  kind?: 'comment' | 'key' | 'string' | 'number' | 'keyword';
}

const DOUBLE_QUOTED = String.raw`"(?:[^"\\\n]|\\.)*"`;
const words = (list: string) => String.raw`(?<![\w.-])(?:${list.replaceAll(' ', '|')})(?![\w-])`;

// Single quotes and backticks are left open, so that the JSON inside them gets its colours.
const grammar = (keywords: string, comment = '(?!)') =>
  new RegExp(
    [
      `(?<comment>${comment})`,
      String.raw`(?<key>${DOUBLE_QUOTED}(?=:)|(?<=^ *)\w+(?=: | = ))`,
      `(?<string>${DOUBLE_QUOTED})`,
      String.raw`(?<number>(?<=[:=[,] ?|^ +)-?\d[\d.e+-]*n?(?=[,\]})]|$)|${words('true false null True False None')})`,
      `(?<keyword>${keywords})`,
    ].join('|'),
    'gm',
  );

const GRAMMARS: Record<CodeLanguage, RegExp> = {
  shell: grammar(String.raw`^[a-z]+(?= )|(?<= )--?[a-zA-Z][\w-]*`, '^#.*'),
  json: grammar('(?!)'),
  javascript: grammar(words('import from const let await async new while return'), '^ *//.*'),
  python: grammar(words('import from async await def with as'), '^ *#.*'),
  toml: grammar(String.raw`^\[.*\]$`, '^#.*'),
};

// Longer code is data, and colouring it would cost more than it gives.
const LONGEST = 20_000;

/** Colours the code that this package writes. It is no parser, and never changes a character. */
export function highlight(code: string, language: CodeLanguage): CodeToken[] {
  const tokens: CodeToken[] = [];
  let end = 0;
  for (const { 0: text, index, groups = {} } of code.length > LONGEST
    ? []
    : code.matchAll(GRAMMARS[language])) {
    const kind = Object.keys(groups).find((name) => groups[name]) as CodeToken['kind'];
    tokens.push({ text: code.slice(end, index) }, { text, kind });
    end = index + text.length;
  }
  return [...tokens, { text: code.slice(end) }].filter(({ text }) => text);
}
