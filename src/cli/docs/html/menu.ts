import type { Group } from '../../../reference/groups.js';
import { memoize } from '../memoize.js';
import type { Page, Section, Site } from '../site.js';
import { markup, type Content } from './markup.js';
import { breakable } from './pieces.js';

/** A longer section shows only some of its pages, or the site would grow with their square. */
const LONGEST_SECTION = 150;
const SHOWN_OF_LONG = 30;

/** The links beside a page, or beside the index. `root` leads from there to the site's folder. */
type Menu = (root: string, current?: Page) => Content;

const renderLink = (root: string, { path, name }: Page, isCurrent = false) =>
  markup`${'\n'}<li><a href="${root}${path}.html"${isCurrent && markup` aria-current="page"`}>${breakable(name)}</a></li>`;

function sectionMenu({ folder, groups }: Section, { t }: Site): Menu {
  const rows = groups.flatMap((group) =>
    group.items.map((page) => ({ page, group, link: memoize((root) => renderLink(root, page)) })),
  );
  const places = new Map<Page | undefined, number>(rows.map(({ page }, index) => [page, index]));
  const size = rows.length > LONGEST_SECTION ? SHOWN_OF_LONG : rows.length;
  return (root, current) => {
    const start = Math.max(0, Math.min((places.get(current) ?? 0) - size / 2, rows.length - size));
    const lists = new Map<Group<Page>, Content[]>();
    for (const { page, group, link } of rows.slice(start, start + size)) {
      if (!lists.has(group)) lists.set(group, []);
      lists.get(group)?.push(page === current ? renderLink(root, page, true) : link(root));
    }
    return markup`
      <p>${t(folder)}</p>
      ${size < rows.length && markup`<a class="all" href="${root}index.html#${folder}">${t('docsShowAll', { count: rows.length })}</a>`}
      ${[...lists].map(([{ heading }, links]) => [
        heading && markup`<p class="group">${heading}</p>`,
        markup`<ul translate="no">${links}</ul>`,
      ])}`;
  };
}

export function createMenu(site: Site): Menu {
  const { t, sections, install } = site;
  const menus = sections.map((section) => sectionMenu(section, site));
  return (root, current) => markup`
    <nav id="menu" popover aria-label="${t('docsMenu')}">
      <a href="${root}index.html"${!current && markup` aria-current="page"`}>${t('docsOverview')}</a>
      ${install.length > 0 && markup`<a href="${root}index.html#install">${t('installTitle')}</a>`}
      ${menus.map((menu) => menu(root, current))}
    </nav>`;
}
