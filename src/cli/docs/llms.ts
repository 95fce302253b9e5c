import type { Page, Site } from './site.js';

/** One line, in which nothing starts a link, a tag or a template. */
const plain = (text: string) =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\\[\]<]/g, '\\$&')
    .trim();

/** The list of pages, as llmstxt.org describes it. It is read as text, so little is escaped. */
export function llmsText(site: Site, hrefOf: (page: Page) => string): string {
  const { t, title, description, endpoint, sections } = site;
  const row = (page: Page) =>
    `- [${plain(page.name)}](${hrefOf(page)})${page.summary && `: ${plain(page.summary)}`}`;
  const blocks = [
    `# ${plain(title)}`,
    `> ${plain(description || t('docsSummary', { name: title }))}`,
    ...(endpoint ? [`${t('endpoint')}: ${plain(endpoint)}`] : []),
    ...sections.flatMap(({ folder, groups }) =>
      groups.flatMap(({ heading, items }) => [
        `## ${t(folder)}${heading && `: ${plain(heading)}`}`,
        items.map(row).join('\n'),
      ]),
    ),
  ];
  return `${blocks.join('\n\n')}\n`;
}
