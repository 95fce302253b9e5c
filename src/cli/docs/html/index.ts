import type { OutputFile, Site } from '../site.js';
import { hasPlayground, ownSnapshot } from '../try-it.js';
import { readAssets, readStyles } from './assets.js';
import { createFrame } from './document.js';
import { renderEntryPage } from './entry-page.js';
import { renderIndexPage } from './index-page.js';
import { searchIndexOf } from './search-index.js';

/** A static site whose links are all relative. */
export function* renderHtml(site: Site): Iterable<OutputFile> {
  const styles = readStyles();
  const frame = createFrame(site, styles);
  if (!site.inlineStyles) yield { path: 'assets/site.css', content: styles };
  yield* readAssets();
  yield { path: 'assets/search-index.js', content: searchIndexOf(site) };
  yield { path: 'index.html', content: renderIndexPage(site, frame) };
  for (const [position, page] of site.pages.entries()) {
    yield { path: `${page.path}.html`, content: renderEntryPage(site, frame, page, position) };
    if (hasPlayground(site, page))
      yield { path: `${page.path}.json`, content: `${ownSnapshot(site, page)}\n` };
  }
}
