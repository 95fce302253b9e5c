import { asArray, asObject, asText, type JsonObject } from '../base/values.js';

export interface Group<Item> {
  /** Empty for the items that belong to no group. */
  heading: string;
  items: Item[];
}

/** The server's own tags for a tool, prompt or resource. FastMCP 2 wrote `_fastmcp`. */
export function tagsOf({ _meta }: JsonObject): string[] {
  if (!_meta) return [];
  const { fastmcp, _fastmcp, tags } = asObject(_meta);
  return asArray(asObject(fastmcp ?? _fastmcp).tags ?? tags)
    .map(asText)
    .filter(Boolean);
}

/** Keeps the order of `headings`, then that of the items. Those without a heading come last. */
export function groupBy<Item>(
  items: readonly Item[],
  headingOf: (item: Item) => string | undefined,
  headings: string[] = [],
): Group<Item>[] {
  const groups = new Map(headings.map((heading) => [heading, [] as Item[]]));
  const rest: Item[] = [];
  for (const item of items) {
    const heading = headingOf(item);
    if (heading && !groups.has(heading)) groups.set(heading, []);
    (heading ? groups.get(heading) : rest)?.push(item);
  }
  return [...groups, ['', rest] as const]
    .map(([heading, members]) => ({ heading, items: members }))
    .filter((group) => group.items.length);
}

/** Gives each item its most common tag, but none that all have, since that tells nothing apart. */
export function tagHeadings<Item extends { definition: JsonObject }>(
  items: readonly Item[],
): (item: Item) => string | undefined {
  const counts = new Map<string, number>();
  for (const { definition } of items)
    for (const tag of new Set(tagsOf(definition))) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  const count = (tag: string) => counts.get(tag) ?? 0;
  return ({ definition }) =>
    tagsOf(definition)
      .filter((tag) => count(tag) < items.length)
      .sort((a, b) => count(b) - count(a))[0];
}
