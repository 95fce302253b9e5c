import { stringifyJson } from '../../../base/json.js';
import { LIST_OF } from '../../../reference/outline/index.js';
import type { Format, OutputFile, Page, Site } from '../site.js';
import { hasPlayground } from '../try-it.js';
import { readAssets, readStyles } from './assets.js';
import { createFrame } from './document.js';
import { renderEntryPage } from './entry-page.js';
import { renderIndexPage } from './index-page.js';
import { searchIndexOf } from './search-index.js';

/** One page's share of the snapshot, so that its playground fetches no other entry. */
function snapshotOf({ snapshot }: Site, { kind, definition, examples }: Page): string {
  const { snapshotVersion, server } = snapshot;
  const own = { server: { info: server.info }, [LIST_OF[kind]]: [definition], examples };
  return `${stringifyJson({ snapshotVersion, ...own })}\n`;
}

function* filesOf(site: Site, assets: OutputFile[], styles: string): Iterable<OutputFile> {
  const frame = createFrame(site, site.inlineStyles ? styles : undefined);
  if (!site.inlineStyles) yield { path: 'assets/site.css', content: styles };
  yield* assets;
  yield { path: 'assets/search-index.js', content: searchIndexOf(site) };
  yield { path: 'index.html', content: renderIndexPage(site, frame) };
  for (const [position, page] of site.pages.entries()) {
    yield { path: `${page.path}.html`, content: renderEntryPage(site, frame, page, position) };
    if (hasPlayground(site, page))
      yield { path: `${page.path}.json`, content: snapshotOf(site, page) };
  }
}

/** A static site whose links are all relative. */
export const renderHtml: Format = async (site) =>
  filesOf(site, await readAssets(), await readStyles());
