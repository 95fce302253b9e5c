import { attempt } from '../../../base/attempt.js';
import { stringifyJson } from '../../../base/json.js';
import { LIST_OF } from '../../../reference/outline/index.js';
import { requestOf } from '../../../reference/request.js';
import { sampleArguments } from '../../../reference/samples/sample.js';
import { expandTemplate } from '../../../reference/uri-template.js';
import type { Page, Site } from '../site.js';
import { hasPlayground, subjectOf } from '../try-it.js';
import { markup, type Content } from './markup.js';
import { renderCode, renderRemark, renderScript, renderSection, renderTabs } from './pieces.js';

const captioned = (title: string, caption: string | false) =>
  markup`${title}${caption && markup` <small>${caption}</small>`}`;

function messageOf({ kind, name, sample }: Page) {
  const expanded = kind === 'template' && attempt(() => expandTemplate(name, sample));
  return requestOf(LIST_OF[kind], name, sample, expanded || name);
}

function renderRequest({ t }: Site, page: Page): Content {
  const tabs = [
    { label: 'JSON', content: renderCode(stringifyJson(messageOf(page), 2), 'json') },
    ...page.snippets.map(({ label, code, language }) => ({
      label,
      content: renderCode(code, language),
    })),
  ];
  const isMadeUp = page.isMadeUp && Object.keys(page.sample).length > 0;
  return renderSection(
    'request',
    captioned(t('docsRequest'), isMadeUp && t('docsSampleValues')),
    renderTabs('language', t('docsRequest'), tabs),
  );
}

/** The recorded answers, or else one that is made up from the output schema. */
function renderResponse({ t }: Site, { outline, definition }: Page): Content {
  const { examples, shape } = outline.returns;
  const section = (caption: string, content: Content) =>
    renderSection('response', captioned(t('docsResponse'), caption), content);
  if (examples.length) {
    const tabs = examples.map(({ title, request, text, isJson }, index) => ({
      label: title || `${t('exampleLabel')} ${index + 1}`,
      content: [
        request && markup`<p class="asked" translate="no">${request}</p>`,
        renderCode(text, isJson ? 'json' : undefined),
      ],
    }));
    return section(t('recordedAnswer'), renderTabs('answer', t('recordedAnswer'), tabs));
  }
  const sample = shape ? sampleArguments(definition.outputSchema) : {};
  return (
    Object.keys(sample).length > 0 &&
    section(t('docsSampleValues'), renderCode(stringifyJson(sample, 2), 'json'))
  );
}

function renderPlayground({ t, endpoint, apiKeyHeader }: Site, page: Page, root: string): Content {
  const attributes = [
    markup` tool="${subjectOf(page)}"`,
    endpoint && markup` endpoint="${endpoint}"`,
    apiKeyHeader && markup` api-key-header="${apiKeyHeader}"`,
  ];
  return renderSection(
    'try',
    t('docsTryIt'),
    markup`<mcp-playground${attributes} snapshot="${root}${page.path}.json" compact persist></mcp-playground>
      ${renderRemark(t('docsNeedsServer'))}
      ${renderScript(`${root}assets/playground/loader.js`, 'module')}`,
  );
}

export const renderExamples = (site: Site, page: Page, root: string): Content => [
  renderRequest(site, page),
  renderResponse(site, page),
  hasPlayground(site, page) && renderPlayground(site, page, root),
];
