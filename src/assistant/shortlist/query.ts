import { relatedTerms } from './thesaurus.js';
import type { ToolIndex } from './tool-index.js';
import { isTypo, stem, wordsOf } from './words.js';

/** A word of the request, and the terms of the index that it may stand for, each with a weight. */
export interface Clue {
  word: string;
  terms: Map<string, number>;
}

const WEIGHTS = { related: 0.55, typo: 0.7, part: 0.5, value: 0.4, earlier: 0.3 };
const MOST_CLUES = 64;

// Quoted text, addresses and identifiers are more likely arguments than the name of the action.
const VALUES = /"[^"]{1,300}"|“[^”]{1,300}”|(?<![\w./@:-])\w+(?:[./@:_-]+\w+)+/g;
const VALUE_KINDS: [RegExp, string][] = [
  [/https?:\/\/|www\./, 'url'],
  [/\w@\w/, 'email'],
  [/\w\.(pdf|txt|md|csv|json|ya?ml|docx?|xlsx?|png|jpe?g|zip)\b/, 'file'],
];

const QUESTION =
  /(^|[.,?!]\s+)(what|which|who|when|where|why|how|is|are|was|were|do|does|did|has|have|any\w*|show|list|find|look)\b/i;

/** True where the text asks to know something rather than to have something done. */
export const isQuestion = (text: string): boolean => QUESTION.test(text);

/** True for a statement of several words, such as one gives in answer to a question. */
export const mayBeAnswer = (text: string): boolean =>
  !isQuestion(text) && !/[?？]/.test(text) && /\S\s+\S|\p{Lo}{3}/u.test(text);

function termsFor(word: string, index: ToolIndex): Map<string, number> {
  const term = stem(word);
  const terms = new Map<string, number>();
  if (word.length > 4 && !index.postings.has(term)) {
    for (const other of index.nameWords) {
      if (word[0] === other[0] && isTypo(word, other)) terms.set(stem(other), WEIGHTS.typo);
    }
  }
  for (const other of term.length > 2 ? index.nameTerms : []) {
    const [short, long] = term.length < other.length ? [term, other] : [other, term];
    // Names run words together ("heapsnapshot") and cut them short ("config").
    if (short.length > 3 && (long.startsWith(short) || other.endsWith(term))) {
      terms.set(other, WEIGHTS.part);
    }
  }
  for (const other of relatedTerms(term)) terms.set(other, WEIGHTS.related);
  return terms.set(term, 1);
}

/** What a request, and the message before it, say about the tool that is meant. */
export function cluesIn(text: string, previous: string, index: ToolIndex): Clue[] {
  const clues = new Map<string, Clue>();
  const add = (word: string, weight: number, expand: boolean) => {
    const term = stem(word);
    if (clues.has(term)) return;
    const terms = expand ? termsFor(word, index) : new Map([[term, 1]]);
    for (const [other, share] of terms) {
      if (index.postings.has(other)) terms.set(other, share * weight);
      else terms.delete(other);
    }
    if (terms.size) clues.set(term, { word, terms });
  };
  const distinct = (words: string[]) => [...new Set(words)].slice(0, MOST_CLUES);

  const prose = text.replace(VALUES, ' ');
  for (const word of distinct(wordsOf(prose))) add(word, 1, true);
  // "web app" may be written "webapp", and "turn off" is a verb of its own.
  const spoken = prose.toLowerCase().match(/[a-z]{1,20}/g) ?? [];
  for (const joined of distinct(spoken.slice(1).map((word, at) => spoken[at] + word))) {
    const term = stem(joined);
    if (index.nameTerms.has(term) || [...relatedTerms(term)].length) add(joined, 1, true);
  }
  for (const value of distinct(text.match(VALUES) ?? [])) {
    // A tool that is called by its name is no argument.
    const weight = index.tools.some(({ name }) => name === value) ? 2 : WEIGHTS.value;
    for (const word of distinct(wordsOf(value))) add(word, weight, false);
  }
  for (const [pattern, kind] of VALUE_KINDS)
    if (pattern.test(text)) add(kind, WEIGHTS.value, false);
  // The letters of a record's number shorten its kind: INV0042 is an invoice.
  for (const letters of distinct(text.match(/\b[A-Z]{3,4}(?=-?\d{2})/g) ?? [])) {
    const shortens = new RegExp(`^${[...letters].join('.{0,2}')}`, 'i');
    for (const word of index.nameWords) if (shortens.test(word)) add(word, WEIGHTS.part, false);
  }
  const named = wordsOf(previous).filter((word) => index.nameTerms.has(stem(word)));
  for (const word of distinct(named)) add(word, WEIGHTS.earlier, false);
  return [...clues.values()];
}
