import { literalPattern } from '../../base/text.js';
import { asArray, asObject, asText, isContainer, type JsonObject } from '../../base/values.js';
import { tagsOf } from '../../reference/groups.js';
import type { Entry } from '../../store/catalogue.js';

const keywords = new WeakMap<JsonObject, string>();

function addPropertyNames(schema: unknown, names: Set<string>): void {
  if (!isContainer(schema)) return;
  for (const name in asObject((schema as JsonObject).properties)) names.add(name);
  for (const member of Object.values(schema)) addPropertyNames(member, names);
}

/** An entry's tags and the names of its parameters at every depth, one on each line. */
export function keywordsOf({ definition }: Entry): string {
  let text = keywords.get(definition);
  if (text !== undefined) return text;
  const names = new Set(tagsOf(definition));
  for (const argument of asArray(definition.arguments)) names.add(asText(asObject(argument).name));
  addPropertyNames(definition.inputSchema, names);
  keywords.set(definition, (text = [...names].join('\n')));
  return text;
}

/** The entries that have every word: first in the name or title, then in the description, then anywhere. */
export function searchEntries(entries: readonly Entry[], words: string[]): readonly Entry[] {
  if (!words.length) return entries;
  const patterns = words.map((word) => literalPattern(word));
  const [named, described, others]: [Entry[], Entry[], Entry[]] = [[], [], []];
  for (const entry of entries) {
    const unnamed = patterns.filter(
      (pattern) => !pattern.test(entry.name) && !pattern.test(entry.title),
    );
    const missing = unnamed.filter((pattern) => !pattern.test(entry.description));
    if (missing.every((pattern) => pattern.test(keywordsOf(entry))))
      (missing.length ? others : unnamed.length ? described : named).push(entry);
  }
  return named.concat(described, others);
}

/** The parameters and tags that hold a word which the row itself does not show. */
export function matchingKeywords(entry: Entry, words: string[]): string[] {
  const hidden = words
    .map((word) => literalPattern(word))
    .filter((pattern) => !pattern.test(`${entry.name} ${entry.title} ${entry.description}`));
  return hidden.length
    ? keywordsOf(entry)
        .split('\n')
        .filter((name) => hidden.some((pattern) => pattern.test(name)))
    : [];
}
