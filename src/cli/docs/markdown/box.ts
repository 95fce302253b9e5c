import type { Page, Site } from '../site.js';
import { ownSnapshot, subjectOf } from '../try-it.js';
import { escapeAttribute } from './escape.js';

/**
 * A snapshot of just this entry, as a URL. Each host serves files from another folder and under
 * another path, so only the page itself is sure to be reachable.
 */
const snapshotUrlOf = (site: Site, page: Page) =>
  `data:application/json;base64,${Buffer.from(ownSnapshot(site, page)).toString('base64')}`;

/** The try-it box. It is `compact`, so it leaves the descriptions to the page. */
export function box(site: Site, page: Page): string {
  const attributes = Object.entries({
    tool: subjectOf(page),
    endpoint: site.endpoint,
    'api-key-header': site.apiKeyHeader,
    snapshot: site.snapshotUrl ?? snapshotUrlOf(site, page),
  }).flatMap(([name, value]) => (value ? `${name}="${escapeAttribute(value)}"` : []));
  // Python-Markdown takes only the tags that it knows for blocks.
  return [
    site.flavor === 'starlight' ? '<div class="not-content">' : '<div>',
    `<mcp-playground compact ${attributes.join(' ')}></mcp-playground>`,
    '</div>',
  ].join('\n');
}
