/** What the search knows of one page. */
export interface SearchEntry {
  href: string;
  name: string;
  /** Its title, group and description. */
  text: string;
  /** Of its parameters and output fields, such as `input/filter/tags`. */
  anchors: string[];
}

export interface Match {
  entry: SearchEntry;
  /** The parameter that matched, where the name did not. */
  anchor?: string;
}

/** So that `list issues`, `list_issues` and `listIssues` find each other. */
const fold = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[_/.*-]/g, '');

const pathOf = (anchor: string) => anchor.slice(anchor.indexOf('/'));
const keyOf = (anchor: string) => anchor.slice(anchor.lastIndexOf('/'));

/** Gives a function that finds the pages with every word of a query, best first. */
export function createSearch(entries: SearchEntry[]): (query: string) => Match[] {
  const pages = entries.map((entry) => ({
    entry,
    name: fold(entry.name),
    text: fold(entry.text),
    paths: fold(entry.anchors.map(pathOf).join(' ')),
  }));
  return (query) => {
    const words = fold(query).split(/\s+/).filter(Boolean);
    const phrase = words.join('');
    const ranks: Match[][] = [[], [], [], [], [], []];
    for (const { entry, name, text, paths } of pages) {
      if (!words.every((word) => [name, text, paths].some((part) => part.includes(word)))) continue;
      const rest = words.filter((word) => !name.includes(word));
      const hasRest = (part: string) => rest.every((word) => part.includes(word));
      const anchors =
        rest.length && hasRest(paths)
          ? entry.anchors.filter((anchor) => hasRest(fold(pathOf(anchor))))
          : [];
      const exact = anchors.find((anchor) => fold(keyOf(anchor)) === rest.join(''));
      const anchor = exact ?? anchors[0];
      const tests = [name === phrase, name.startsWith(phrase), !rest.length, exact, anchor, true];
      ranks[phrase ? tests.findIndex(Boolean) : 0]?.push({ entry, anchor });
    }
    return ranks.flat();
  };
}
