import { stringifyJson } from '../../../base/json.js';
import { LIST_OF } from '../../../reference/outline/index.js';
import type { Format, OutputFile, Page, Site } from '../site.js';
import { readAssets } from './assets.js';
import { renderEntryPage } from './entry-page.js';
import { hasPlayground } from './examples.js';
import { renderIndexPage } from './index-page.js';
import { createMenu } from './menu.js';
import { searchIndexOf } from './search-index.js';

/** One page's share of the snapshot, so that its playground fetches no other entry. */
function snapshotOf({ snapshot }: Site, { kind, definition, examples }: Page): string {
  const { snapshotVersion, server } = snapshot;
  const own = { server: { info: server.info }, [LIST_OF[kind]]: [definition], examples };
  return `${stringifyJson({ snapshotVersion, ...own })}\n`;
}

function* filesOf(site: Site, assets: OutputFile[]): Iterable<OutputFile> {
  const menu = createMenu(site);
  yield* assets;
  yield { path: 'assets/search-index.js', content: searchIndexOf(site) };
  yield { path: 'index.html', content: renderIndexPage(site, menu) };
  for (const [position, page] of site.pages.entries()) {
    yield { path: `${page.path}.html`, content: renderEntryPage(site, menu, page, position) };
    if (hasPlayground(site, page))
      yield { path: `${page.path}.json`, content: snapshotOf(site, page) };
  }
}

/** A static site whose links are all relative. */
export const renderHtml: Format = async (site) => filesOf(site, await readAssets());
