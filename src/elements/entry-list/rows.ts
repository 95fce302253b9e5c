import { groupBy, tagHeadings } from '../../reference/groups.js';
import { matcherFor, type Entry } from '../../store/catalogue.js';
import type { ServerState } from '../../store/connection/state.js';

/** The row above a group. Without a `title`, it stands above what belongs to no group. */
export interface Heading {
  key: string;
  /** Set where there are several servers. */
  server?: ServerState;
  title?: string;
}

export type Row = Entry | Heading;

export const isEntry = (row: Row | undefined): row is Entry => Boolean(row && 'definition' in row);

/** The `found` entries under the page's `groups`, or else under their servers and tags. */
export function rowsOf(
  found: readonly Entry[],
  all: readonly Entry[],
  servers: readonly ServerState[],
  groups: Readonly<Record<string, string>> = {},
): Row[] {
  const headings = Object.keys(groups);
  const matchers = Object.values(groups).map(matcherFor);
  const byPattern = (entry: Entry) => headings[matchers.findIndex((matches) => matches(entry))];
  const usesPatterns = headings.length > 0 && all.some(byPattern);
  const headingOf = usesPatterns ? byPattern : tagHeadings(all);
  const grouped = (entries: readonly Entry[], server?: ServerState) =>
    groupBy(entries, headingOf, headings).flatMap(({ heading, items }, index): Row[] =>
      heading || index || server
        ? [{ key: JSON.stringify([server?.key, heading]), server, title: heading }, ...items]
        : items,
    );
  if (usesPatterns || servers.length < 2) return grouped(found);
  return servers.flatMap((server) =>
    grouped(
      found.filter((entry) => entry.server.key === server.key),
      server,
    ),
  );
}
