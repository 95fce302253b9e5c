import type { Format, OutputFile, Site } from '../site.js';
import { hasPlayground, ownSnapshot } from '../try-it.js';
import { readAssets, readStyles } from './assets.js';
import { createFrame } from './document.js';
import { renderEntryPage } from './entry-page.js';
import { renderIndexPage } from './index-page.js';
import { searchIndexOf } from './search-index.js';

function* filesOf(site: Site, assets: OutputFile[], styles: string): Iterable<OutputFile> {
  const frame = createFrame(site, site.inlineStyles ? styles : undefined);
  if (!site.inlineStyles) yield { path: 'assets/site.css', content: styles };
  yield* assets;
  yield { path: 'assets/search-index.js', content: searchIndexOf(site) };
  yield { path: 'index.html', content: renderIndexPage(site, frame) };
  for (const [position, page] of site.pages.entries()) {
    yield { path: `${page.path}.html`, content: renderEntryPage(site, frame, page, position) };
    if (hasPlayground(site, page))
      yield { path: `${page.path}.json`, content: `${ownSnapshot(site, page)}\n` };
  }
}

/** A static site whose links are all relative. */
export const renderHtml: Format = async (site) =>
  filesOf(site, await readAssets(), await readStyles());
