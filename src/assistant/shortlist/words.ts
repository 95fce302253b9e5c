// Scripts that put no space between words, or that join particles to them.
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const UNSPACED_CHARACTER = new RegExp(`[${UNSPACED}]`, 'u');
const UNSPACED_CHARACTERS = new RegExp(`[${UNSPACED}]`, 'gu');
const UNSPACED_RUNS = new RegExp(
  `\\p{sc=Han}+|[${UNSPACED}](?:(?!\\p{sc=Han})[${UNSPACED}])*`,
  'gu',
);
// Hiragana and these Chinese characters mostly carry grammar.
const PARTICLES = /[\p{sc=Hiragana}的了吗嗎呢吧啊我你请請把是在和]/gu;

const STOP_WORDS = new Set(
  `a about again also am an and any anyone anything are aren as at be been being both but by can
  could d did didn do does doesn doing don for from had has have he hello her here hey hi him his how
  i if in into is isn it its just let like ll m may me might much must my need no not now of ok okay on
  one or our please re really s shall she should so some someone something still such t than thank
  thanks that the their them then there these they this those to too us ve very want was wasn we
  were what when where whether which while who whom whose why will with won would yes yet you your`.split(
    /\s+/,
  ),
);

/** Lower case, with no accents on Latin letters and no full-width forms. */
const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase();

const split = (text: string): string[] => text.match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? [];

/** Joins the inflections and the two spellings of an English word. The result need be no word. */
export function stem(word: string): string {
  if (word.length < 4) return word;
  return word
    .replace(/(..)ie[sd]$/, '$1y')
    .replace(/([^siu])s$/, '$1')
    .replace(/(...)our/, '$1or')
    .replace(/(...[iy])s(e|ed|ing|ation)$/, '$1z$2')
    .replace(/ification$/, 'ify')
    .replace(/(.{4})ment$|(.{4})ly$|(.{3}[st])ion$/, '$1$2$3')
    .replace(/([aeiouy].*[^e]|[aeiouy][^aeiou])ed$|([aeiouy].+)ing$/, '$1$2')
    .replace(/(...)e$/, '$1')
    .replace(/(.{5})at$/, '$1')
    .replace(/(..)([^s])\2$/, '$1$2');
}

/** Each two neighbouring characters, which find words without knowing where they end. */
function pairs(run: string): string[] {
  const characters = [...run];
  return characters.length < 2 ? characters : characters.slice(1).map((c, i) => characters[i] + c);
}

// No word is this long, and the stemmer's patterns slow down on what is.
const LONGEST_WORD = 40;

/** The words of prose or of an identifier that carry meaning. */
export function wordsOf(text: string): string[] {
  let spaced = text.replace(/([a-z])([A-Z])|([A-Z])([A-Z][a-z]{2})/g, '$1$3 $2$4');
  spaced = /[^\0-\x7f]/.test(spaced) ? fold(spaced) : spaced.toLowerCase();
  if (UNSPACED_CHARACTER.test(spaced)) {
    spaced = spaced
      .replace(PARTICLES, ' ')
      .replace(UNSPACED_RUNS, (run) => ` ${pairs(run).join(' ')} `);
  }
  return split(spaced).filter(
    (word) => !STOP_WORDS.has(word) && word.length <= LONGEST_WORD && !/^\d/.test(word),
  );
}

/** A form of the text in which one phrase includes another only at the edges of words. */
export function phraseOf(text: string): string {
  const tokens = fold(text)
    .replace(UNSPACED_CHARACTERS, ' $& ')
    .match(/[\p{L}\p{M}]{1,40}|\p{N}+|[\p{S}#%]/gu);
  return tokens ? ` ${tokens.map(stem).join(' ')} ` : '';
}

/** True where one slip of the finger turns one word into the other. */
export function isTypo(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const restsMatch = (skipA: number, skipB: number) =>
    a.slice(same + skipA) === b.slice(same + skipB);
  const swapped = a[same] === b[same + 1] && a[same + 1] === b[same];
  return restsMatch(1, 0) || restsMatch(0, 1) || restsMatch(1, 1) || (swapped && restsMatch(2, 2));
}
