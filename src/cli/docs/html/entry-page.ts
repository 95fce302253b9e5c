import { say, type Outline } from '../../../reference/outline/index.js';
import type { Translate } from '../language.js';
import type { Page, Site } from '../site.js';
import { hasPlayground } from '../try-it.js';
import type { Frame } from './document.js';
import { renderExamples } from './examples.js';
import { markup, type Content } from './markup.js';
import { renderShape } from './parameters.js';
import { breakable, renderRemark, renderSection } from './pieces.js';
import { renderProse } from './prose.js';

const ROOT = '../';

function renderLead(site: Site, page: Page): Content {
  const { t } = site;
  const { name, title, description, annotations } = page.outline;
  const heading = title
    ? markup`<h1 dir="auto">${title}</h1>`
    : markup`<h1 class="mono" translate="no">${breakable(name)}</h1>`;
  return markup`<div class="lead">
    <p class="eyebrow">
      ${t(page.folder)}
      ${hasPlayground(site, page) && markup`<a class="jump" href="#try">${t('docsTryIt')}</a>`}
    </p>
    ${heading}
    <div class="tags">
      ${title && markup`<code translate="no">${name}</code> `}
      ${annotations.map(({ badge }) => badge && markup`<span class="badge ${badge}">${t(badge)}</span> `)}
    </div>
    ${renderProse(description)}
    ${renderRemark(annotations.map(({ text }) => say(text, t)).join(' '))}
  </div>`;
}

function renderParameters({ kind, input }: Outline, t: Translate): Content {
  if (kind === 'resource') return '';
  const isBare = !input.children.length && !input.alternatives.length && !input.notes.length;
  const content = isBare ? renderRemark(t('docsNoParameters')) : renderShape(input, t, 'input');
  return renderSection('parameters', t('referenceParameters'), content);
}

const renderReturns = ({ returns: { notes, shape } }: Outline, t: Translate) =>
  renderSection('returns', t('referenceReturns'), [
    renderRemark(notes.map((note) => say(note, t)).join(' ')),
    shape && renderShape(shape, t, 'output'),
  ]);

function renderPager({ t, pages }: Site, position: number): Content {
  const link = (rel: string, label: string, page?: Page) =>
    page &&
    markup`<a rel="${rel}" href="${ROOT}${page.path}.html"><small>${label}</small> ${breakable(page.name)}</a>`;
  return (
    pages.length > 1 &&
    markup`<div class="pager">
      ${link('prev', t('docsPrevious'), pages[position - 1])}
      ${link('next', t('docsNext'), pages[position + 1])}
    </div>`
  );
}

/** The page of a tool, prompt or resource: its contract, and beside that its use. */
export function renderEntryPage(site: Site, frame: Frame, page: Page, position: number): string {
  const { outline, name, summary } = page;
  return frame({
    root: ROOT,
    title: `${name} · ${site.title}`,
    summary,
    current: page,
    main: markup`
      <div class="contract">
        ${renderLead(site, page)}
        ${renderParameters(outline, site.t)}
        ${renderReturns(outline, site.t)}
      </div>${'\n'}
      <div class="examples">${renderExamples(site, page, ROOT)}</div>
      ${renderPager(site, position)}`,
  });
}
