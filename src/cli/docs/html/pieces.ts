import { highlight, LONGEST_COLOURED, type CodeLanguage } from '../../../reference/highlight.js';
import { memoize } from '../memoize.js';
import { markup, type Content } from './markup.js';

const ICONS = {
  menu: 'M2 4h12M2 8h12M2 12h12',
  search: 'M7 12A5 5 0 1 0 7 2a5 5 0 0 0 0 10zM14 14l-3.4-3.4',
  theme: 'M13.5 9.5a5.75 5.75 0 0 1-7-7 5.75 5.75 0 1 0 7 7z',
};

export const icon = (name: keyof typeof ICONS): Content =>
  markup`<svg viewBox="0 0 16 16" width="16" height="16" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;

// With the end tag unescaped, the compiler rewrites the template and imports a helper for it.
export const renderScript = (src: string, type?: 'module'): Content =>
  markup`<script ${type ? markup`type="${type}"` : 'async'} src="${src}"><\/script>`;

/** A name that may wrap after each of its separators. */
export const breakable = (name: string): Content =>
  name.split(/(?<=[_/.])(?=[^_/.])/).map((piece, index) => [index > 0 && markup`<wbr>`, piece]);

const painterFor = memoize((language: CodeLanguage) =>
  memoize((line) => {
    const tokens = highlight(line, language).map(({ text, kind }) =>
      kind ? markup`<span class="${kind}">${text}</span>` : text,
    );
    return markup`${tokens}`;
  }),
);

/** Coloured code, or plain text where there is no language. The script adds a button to copy it. */
export function renderCode(code: string, language?: CodeLanguage): Content {
  const tokens =
    language && code.length <= LONGEST_COLOURED ? code.split(/^/m).map(painterFor(language)) : code;
  return markup`<div class="code ${language ?? 'text'}">
    <pre tabindex="0" translate="no"><code>${tokens}</code></pre>
  </div>`;
}

export interface Tab {
  label: string;
  content: Content;
}

/** Radio buttons, so that they work without a script. `name` is unique in its page. */
export const renderTabs = (name: string, label: string, tabs: Tab[]): Content =>
  markup`<div class="tabs" role="group" aria-label="${label}">${tabs.map(
    (tab, index) =>
      markup`<label>
          <input type="radio" name="${name}" value="${tab.label}"${!index && markup` checked`}>${tab.label}
        </label>
        <div class="panel">${tab.content}</div>`,
  )}</div>`;

/** Its content is in the page while it is closed, for crawlers and the browser's own search. */
export const renderFold = (
  label: string,
  preview: string,
  content: Content,
  isOpen = false,
): Content =>
  markup`<details${isOpen && markup` open`}>
    <summary><span>${label}</span> <span class="preview" translate="no">${preview}</span></summary>
    ${content}
  </details>`;

export const renderRemark = (text: string): Content =>
  text && markup`<p class="remark">${text}</p>`;

export const renderSection = (id: string, title: Content, content: Content): Content =>
  markup`<section id="${id}"><h2>${title}</h2>${content}</section>`;
