import { asArray, asObject, asText, isContainer } from '../../base/values.js';
import { READING_VERBS } from './thesaurus.js';
import { phraseOf, stem, wordsOf } from './words.js';

/** What the shortlist reads of a tool. An MCP tool fits. */
export interface ShortlistTool {
  name: string;
  title?: string;
  description?: string;
  inputSchema?: object;
  annotations?: { title?: string; readOnlyHint?: boolean };
  /** Words or phrases that point to this tool. */
  triggers?: readonly string[];
}

export interface IndexedTool {
  name: string;
  nameTerms: Set<string>;
  triggers: { text: string; phrase: string }[];
  onlyReads: boolean;
}

// How much a word counts in each place, and the number of words past which that place is diluted.
const FIELDS = {
  name: [3, 4],
  title: [1, 4],
  summary: [1.5, 12],
  description: [0.6, 40],
  parameters: [0.6, 12],
  parameterNotes: [0.25, 50],
} as const;
const LONGEST_FIELD = 2000;
const MOST_SCHEMA_NODES = 200;

function fieldsOf(tool: ShortlistTool): Record<keyof typeof FIELDS, string> {
  const description = asText(tool.description).trim().slice(0, LONGEST_FIELD);
  const firstSentence = /^[^]{0,200}?(\.\s|[。\n]|$)/.exec(description)?.[0] ?? '';
  let parameters = '';
  let parameterNotes = '';
  const queue: unknown[] = [tool.inputSchema];
  for (let index = 0; index < Math.min(queue.length, MOST_SCHEMA_NODES); index++) {
    const { properties, items, anyOf, oneOf, allOf, $defs, ...node } = asObject(queue[index]);
    const choices = [...asArray(node.enum), node.const].map(asText);
    parameters += ` ${Object.keys(asObject(properties)).join(' ')} ${choices.join(' ')}`;
    parameterNotes += ` ${asText(node.description).slice(0, 300)}`;
    for (const group of [properties, [items], anyOf, oneOf, allOf, $defs]) {
      if (isContainer(group)) queue.push(...Object.values(group).filter(isContainer).slice(0, 100));
    }
  }
  return {
    name: tool.name,
    title: [tool.title ?? tool.annotations?.title, ...asArray(tool.triggers)].map(asText).join(' '),
    summary: firstSentence,
    description: description.slice(firstSentence.length),
    parameters,
    parameterNotes,
  };
}

/** An inverted index with BM25F weights that do not depend on the other tools, so it can grow. */
export class ToolIndex {
  readonly tools: IndexedTool[] = [];
  /** For each term, the positions of the tools that have it, and its strength (0 to 1) in each. */
  readonly postings = new Map<string, { positions: number[]; strengths: number[] }>();
  /** The terms of all names. */
  readonly nameTerms = new Set<string>();
  /** The words of all names, as they are spelt. */
  readonly nameWords = new Set<string>();
  private readonly stems = new Map<string, string>();

  add(tool: ShortlistTool): void {
    const frequencies = new Map<string, number>();
    const fields = fieldsOf(tool);
    for (const [field, [weight, usualLength]] of Object.entries(FIELDS)) {
      const terms = this.termsOf(fields[field as keyof typeof FIELDS]);
      const share = weight / (0.5 + (0.5 * Math.max(terms.length, usualLength / 2)) / usualLength);
      for (const term of terms) frequencies.set(term, (frequencies.get(term) ?? 0) + share);
    }
    for (const [term, frequency] of frequencies) {
      let posting = this.postings.get(term);
      if (!posting) this.postings.set(term, (posting = { positions: [], strengths: [] }));
      posting.positions.push(this.tools.length);
      posting.strengths.push(frequency / (frequency + 1.5));
    }
    const nameTerms = this.termsOf(tool.name);
    for (const term of nameTerms) this.nameTerms.add(term);
    for (const word of wordsOf(tool.name)) this.nameWords.add(word);
    this.tools.push({
      name: tool.name,
      nameTerms: new Set(nameTerms),
      triggers: asArray(tool.triggers)
        .map((text) => ({ text: asText(text), phrase: phraseOf(asText(text)) }))
        .filter(({ phrase }) => phrase),
      onlyReads: tool.annotations?.readOnlyHint ?? nameTerms.some((t) => READING_VERBS.has(t)),
    });
  }

  /** How much a term tells tools apart: about 1 for a term of one tool, and near 0 for all. */
  rarity(term: string): number {
    const total = this.tools.length + 1;
    const holders = this.postings.get(term)?.positions.length ?? 1;
    return (Math.log(1 + total / holders) / Math.log(1 + total)) ** 0.6;
  }

  private termsOf(text: string): string[] {
    return wordsOf(text.slice(0, LONGEST_FIELD)).map((word) => {
      let term = this.stems.get(word);
      if (!term) this.stems.set(word, (term = stem(word)));
      return term;
    });
  }
}
