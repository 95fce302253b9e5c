import { fill } from '../../../base/text.js';
import type { InstallRecipe, InstallText } from '../../../reference/install/index.js';
import type { Translate } from '../language.js';
import { SITE_HOST } from '../site-host.js';
import type { Page, Section, Site } from '../site.js';
import type { Frame } from './document.js';
import { markup, type Content } from './markup.js';
import { breakable, renderCode, renderRemark, renderSection, renderTabs } from './pieces.js';
import { renderProse } from './prose.js';

const LONG_LIST = 150;
/** Fills whole rows, with one to six columns. */
const BATCH = 60;

/** What fills a sentence's places is a file's name or the like, and shows as code. */
function renderSentence({ key, params = {} }: InstallText, t: Translate): Content {
  const pieces = t(key)
    .split(/(\{\w+\})/)
    .map((piece, index) =>
      index % 2 ? markup`<code translate="no">${fill(piece, params)}</code>` : piece,
    );
  // The script fills in the host, and then removes the note that asks the reader to.
  const isHostNote = params.placeholder === SITE_HOST;
  return markup`<p${isHostNote && markup` class="host-note"`}>${pieces}</p>`;
}

const renderRecipe = ({ limit, link, steps, notes }: InstallRecipe, t: Translate) => markup`
  <div class="recipe">
    ${limit && renderSentence(limit, t)}
    ${link && markup`<a class="button" href="${link.href}" rel="noreferrer">${t(link.text.key, link.text.params)}</a>`}
    ${steps.map(({ text, code, language }) => [renderSentence(text, t), renderCode(code, language)])}
    ${notes.map((note) => renderSentence(note, t))}
  </div>`;

function renderInstall({ t, install }: Site): Content {
  const tabs = install.map((recipe) => ({ label: recipe.title, content: renderRecipe(recipe, t) }));
  const title = t('installTitle');
  return renderSection('install', title, renderTabs('client', title, tabs));
}

function renderCard({ path, name, summary, outline }: Page, t: Translate): Content {
  const isDestructive = outline.annotations.some(({ badge }) => badge === 'destructive');
  return markup`${'\n'}<li>
    <a href="${path}.html" translate="no">${breakable(name)}</a>
    ${isDestructive && markup` <span class="badge destructive">${t('destructive')}</span>`}
    ${summary && markup`<p dir="auto">${summary}</p>`}
  </li>`;
}

/** The browser lays out only the batches of a long list that are in sight. */
function renderCards(pages: Page[], isLong: boolean, t: Translate): Content {
  const size = isLong ? BATCH : pages.length;
  return Array.from({ length: Math.ceil(pages.length / size) }, (_, index) => {
    const cards = pages.slice(index * size, (index + 1) * size).map((page) => renderCard(page, t));
    return markup`<ul class="cards${isLong && ' batch'}">${cards}</ul>`;
  });
}

function renderList({ folder, size, groups }: Section, t: Translate): Content {
  return renderSection(
    folder,
    markup`${t(folder)} <span class="badge count">${size}</span>`,
    groups.map(({ heading, items }) => [
      heading && markup`<h3 dir="auto">${heading}</h3>`,
      renderCards(items, size > LONG_LIST, t),
    ]),
  );
}

/** Introduces the server, says how to install it, and lists every page. */
export function renderIndexPage(site: Site, frame: Frame): string {
  const { t, title, description, instructions, endpoint, sections, install } = site;
  const summary = description || t('docsSummary', { name: title });
  return frame({
    root: '',
    title,
    summary,
    main: markup`
      <div class="lead">
        <p class="eyebrow">${t('docsUnnamed')}</p>
        <h1 dir="auto">${title}</h1>
        ${renderProse(summary)}
        ${endpoint && markup`<p class="remark">${t('endpoint')} <code id="endpoint" translate="no">${endpoint}</code></p>`}
      </div>
      ${install.length > 0 && renderInstall(site)}
      ${instructions && renderSection('about', t('instructions'), renderProse(instructions))}
      ${sections.map((section) => renderList(section, t))}
      ${!sections.length && renderRemark(t('emptyList'))}`,
  });
}
