import type { InstallRecipe, InstallText } from '../../../reference/install/index.js';
import type { Page, Site } from '../site.js';
import { codeBlock, inlineCode, linkTarget } from './escape.js';
import { heading } from './page.js';
import { oneLine, paragraph, prose, type Blocks } from './prose.js';

/** What the server is, how to install it, and a link to each page. */
export function overview(site: Site, hrefOf: (page: Page) => string): Blocks {
  const { t, version, endpoint, instructions, sections } = site;
  const facts = [
    version && oneLine(t('docsVersion', { version })),
    endpoint && `${oneLine(t('endpoint'))}: ${inlineCode(endpoint)}`,
  ];
  const row = (page: Page) =>
    `- [${inlineCode(page.name)}](${hrefOf(page)})${page.summary && `: ${oneLine(page.summary)}`}`;
  return [
    ...prose(site.description),
    paragraph(facts.filter(Boolean).join(' · ')),
    ...(instructions ? [heading(2, t('instructions')), ...prose(instructions)] : []),
    ...sections.flatMap(({ folder, groups }) => [
      heading(2, t(folder)),
      ...groups.flatMap((group) => [
        group.heading && heading(3, group.heading),
        group.items.map(row).join('\n'),
      ]),
    ]),
    ...(site.install.length ? [heading(2, t('installTitle'))] : []),
    ...site.install.flatMap((recipe) => install(recipe, site)),
  ];
}

function install({ title, limit, link, steps, notes }: InstallRecipe, { t }: Site): Blocks {
  const sentence = ({ key, params }: InstallText) => paragraph(oneLine(t(key, params)));
  return [
    heading(3, title),
    limit ? sentence(limit) : '',
    link ? `[${sentence(link.text)}](${linkTarget(link.href)})` : '',
    ...steps.flatMap(({ text, code, language }) => [sentence(text), codeBlock(code, language)]),
    notes.map(sentence).join(' '),
  ];
}
