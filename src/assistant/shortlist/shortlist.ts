import { duePause } from '../../base/async.js';
import { cluesIn, isQuestion, type Clue } from './query.js';
import { ToolIndex, type IndexedTool, type ShortlistTool } from './tool-index.js';
import { phraseOf } from './words.js';

export interface Match {
  name: string;
  /** Between 0 and 1. It orders the matches, and is no probability. */
  confidence: number;
  /** The tool's triggers that occur in the message or the one before it. */
  triggers: string[];
  /** The other words that led to the tool. */
  words: string[];
}

export interface ShortlistOptions {
  /** The most matches to return; 8 by default. */
  limit?: number;
  /** The text of the message before this one. */
  previous?: string;
}

export type Shortlist = (text: string, options?: ShortlistOptions) => Match[];

export const SHORTLIST_SIZE = 8;

const TRIGGER_SCORE = 3;
// Less than a word of a tool's name, since the reader may have changed the subject.
const EARLIER_TRIGGER_SCORE = 0.5;
const FULL_NAME_BONUS = 0.6;
const INTENT_BONUS = 0.5;
const READ_AT_EACH_END = 2000;

/** Indexes the tools, and returns a function that finds those which a message may mean. */
export function createShortlist(tools: Iterable<ShortlistTool>): Shortlist {
  const index = new ToolIndex();
  for (const tool of tools) index.add(tool);
  return (text, options) => rank(index, text, options);
}

/** `createShortlist` in slices, between which the page stays responsive. */
export async function prepareShortlist(tools: Iterable<ShortlistTool>): Promise<Shortlist> {
  const index = new ToolIndex();
  for (const tool of tools) {
    index.add(tool);
    await duePause();
  }
  return (text, options) => rank(index, text, options);
}

/** Around a long paste, the request stands at the start or the end. */
const ends = (text: string) =>
  text.length > 2 * READ_AT_EACH_END
    ? `${text.slice(0, READ_AT_EACH_END)}\n${text.slice(-READ_AT_EACH_END)}`
    : text;

/** What a clue adds to each tool: the best of its terms, so that synonyms do not pile up. */
function scoresFor({ terms }: Clue, index: ToolIndex): Float32Array {
  const scores = new Float32Array(index.tools.length);
  for (const [term, weight] of terms) {
    const worth = weight * index.rarity(term);
    const posting = index.postings.get(term);
    posting?.positions.forEach((position, at) => {
      scores[position] = Math.max(scores[position] ?? 0, worth * (posting.strengths[at] ?? 0));
    });
  }
  return scores;
}

function rank(index: ToolIndex, message: string, options: ShortlistOptions = {}): Match[] {
  const text = ends(message);
  const previous = ends(options.previous ?? '');
  const clues = cluesIn(text, previous, index);
  const scores = clues.map((clue) => scoresFor(clue, index));
  const asked = new Map(clues.flatMap(({ terms }) => [...terms]).sort((a, b) => a[1] - b[1]));
  const rarities = new Map([...index.nameTerms].map((term) => [term, index.rarity(term)]));
  const question = isQuestion(text);
  const [phrase, earlierPhrase] = [phraseOf(text), phraseOf(previous)];

  /** How much of the tool's name the request covers. */
  const coverage = ({ nameTerms }: IndexedTool) => {
    let covered = 0;
    let whole = 0;
    for (const term of nameTerms) {
      const rarity = rarities.get(term) ?? 0;
      covered += rarity * (asked.get(term) ?? 0);
      whole += rarity;
    }
    return whole && covered / whole;
  };

  const ranked = index.tools
    .map((tool, position) => {
      let score = 0;
      for (const clueScores of scores) score += clueScores[position] ?? 0;
      if (score) score *= 1 + FULL_NAME_BONUS * coverage(tool);
      if (question === tool.onlyReads) score *= 1 + INTENT_BONUS;
      const triggers = [];
      for (const trigger of tool.triggers) {
        const current = phrase.includes(trigger.phrase);
        if (!current && !earlierPhrase.includes(trigger.phrase)) continue;
        score += (current ? TRIGGER_SCORE : EARLIER_TRIGGER_SCORE) / triggers.push(trigger.text);
      }
      return { name: tool.name, position, score, triggers };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  const limit = Math.max(0, options.limit ?? SHORTLIST_SIZE);
  // However many tools share a word with the request, those with a trigger keep up to half the list.
  const triggered = ranked.filter(({ triggers }) => triggers.length).slice(0, limit / 2);
  return [...new Set([...triggered, ...ranked.slice(0, limit)])]
    .slice(0, limit)
    .sort((a, b) => b.score - a.score)
    .map(({ name, position, score, triggers }) => ({
      name,
      confidence: score / (score + 1),
      triggers,
      words: clues.filter((_, at) => scores[at]?.[position]).map(({ word }) => word),
    }));
}
