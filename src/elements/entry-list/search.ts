import { literalPattern } from '../../base/text.js';
import type { Entry } from '../../store/catalogue.js';

/** The entries that have every word. Those with all of them in the name or title come first. */
export function searchEntries(entries: readonly Entry[], words: string[]): readonly Entry[] {
  if (!words.length) return entries;
  const patterns = words.map((word) => literalPattern(word));
  const named: Entry[] = [];
  const described: Entry[] = [];
  for (const entry of entries) {
    const rest = patterns.filter(
      (pattern) => !pattern.test(entry.name) && !pattern.test(entry.title),
    );
    if (!rest.length) named.push(entry);
    else if (rest.every((pattern) => pattern.test(entry.description))) described.push(entry);
  }
  return named.concat(described);
}
