import { tagsOf } from '../../../reference/groups.js';
import { descendantsOf, type Parameter, type Side } from '../../../reference/outline/index.js';
import type { Page, Site } from '../site.js';
import { anchorOf } from './anchor.js';
import type { SearchEntry } from './browser/search.js';

function anchorsOf(side: Side, root?: Parameter): string[] {
  const anchors = [];
  for (const { children } of root ? [root, ...descendantsOf(root)] : [])
    for (const { pointer } of children) anchors.push(anchorOf(side, pointer));
  return anchors;
}

function entryOf({ path, name, outline, definition }: Page, heading: string): SearchEntry {
  const { description, title, input, returns } = outline;
  const texts = new Set([description.trim(), title, heading, ...tagsOf(definition)]);
  return {
    href: `${path}.html`,
    name,
    text: [...texts].filter(Boolean).join(' · ').replace(/\s+/g, ' '),
    anchors: [...new Set([...anchorsOf('input', input), ...anchorsOf('output', returns.shape)])],
  };
}

/** A script and not JSON, since a page from file:// can fetch nothing. */
export function searchIndexOf({ sections }: Site): string {
  const lines = sections
    .flatMap(({ groups }) => groups)
    .flatMap(({ heading, items }) => items.map((page) => JSON.stringify(entryOf(page, heading))));
  return `window.mcpSearchIndex = [\n${lines.join(',\n')}\n];\n`;
}
