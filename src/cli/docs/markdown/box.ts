import { stringifyJson } from '../../../base/json.js';
import { LIST_OF } from '../../../reference/outline/index.js';
import type { Page, Site } from '../site.js';
import { layoutTagsOf } from '../try-it.js';
import { escapeAttribute } from './escape.js';

/**
 * A snapshot of just this entry, as a URL. Each host serves files from another folder and under
 * another path, so only the page itself is sure to be reachable.
 */
function ownSnapshot({ snapshot }: Site, { kind, definition, examples }: Page): string {
  const { snapshotVersion, server } = snapshot;
  const { name, title, version } = server.info ?? {};
  const own = {
    snapshotVersion,
    server: { info: { name, title, version } },
    [LIST_OF[kind]]: [definition],
    examples,
  };
  return `data:application/json;base64,${Buffer.from(stringifyJson(own)).toString('base64')}`;
}

/** The try-it box. It is `compact`, so it leaves the descriptions to the page. */
export function box(site: Site, page: Page): string {
  const attributes = Object.entries({
    tool: page.kind === 'tool' ? page.name : '',
    endpoint: site.endpoint,
    'api-key-header': site.apiKeyHeader,
    snapshot: site.snapshotUrl ?? ownSnapshot(site, page),
  }).flatMap(([name, value]) => (value ? `${name}="${escapeAttribute(value)}"` : []));
  const layout = layoutTagsOf(page).map((tag) => `<${tag}></${tag}>`);
  // Python-Markdown takes only the tags that it knows for blocks.
  return [
    site.flavor === 'starlight' ? '<div class="not-content">' : '<div>',
    `<mcp-playground compact ${attributes.join(' ')}>${layout.join('')}</mcp-playground>`,
    '</div>',
  ].join('\n');
}
