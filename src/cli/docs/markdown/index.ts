import { llmsText } from '../llms.js';
import type { OutputFile, Page, Site } from '../site.js';
import { hasPlayground } from '../try-it.js';
import { box } from './box.js';
import { frontMatterValue } from './escape.js';
import { overview } from './overview.js';
import { contract, heading, sample, snippet } from './page.js';
import { joinBlocks, type Blocks } from './prose.js';

function document({ t, flavor }: Site, title: string, description: string, body: Blocks): string {
  const frontMatter = [
    '---',
    `# ${t('docsGenerated')}`,
    `title: ${frontMatterValue(title)}`,
    ...(description ? [`description: ${frontMatterValue(description)}`] : []),
    '---',
  ];
  // Starlight adds the title itself, and VitePress never does.
  const top = flavor === 'starlight' ? '' : heading(1, title);
  return `${joinBlocks([frontMatter.join('\n'), top, ...body])}\n`;
}

export function* renderMarkdown(site: Site): Generator<OutputFile> {
  const { t, title, flavor } = site;
  const fileOf = ({ path }: Page) => `${path}.md`;
  // Starlight leaves links as they are written, so they must name its routes.
  const routeOf = ({ path }: Page) => `${path.toLowerCase().replaceAll('.', '')}/`;
  const hrefOf = flavor === 'starlight' ? routeOf : fileOf;
  const index = overview(site, (page) => `./${hrefOf(page)}`);
  yield {
    path: 'index.md',
    content: document(site, title, t('docsSummary', { name: title }), index),
  };
  yield { path: 'llms.txt', content: llmsText(site, fileOf) };
  for (const page of site.pages) {
    const body = [
      ...contract(page, t),
      ...(hasPlayground(site, page) ? [heading(2, t('docsTryIt')), box(site, page)] : []),
      ...sample(page, t),
      ...page.snippets.flatMap(snippet),
    ];
    yield { path: fileOf(page), content: document(site, page.name, page.summary, body) };
  }
}
