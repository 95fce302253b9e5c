import type { Site } from '../site.js';
import { markup, type Content } from './markup.js';
import { icon } from './pieces.js';

const POLICY = [
  "script-src 'self'",
  "style-src 'self'",
  "object-src 'none'",
  "base-uri 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

interface Parts {
  /** From this page to the site's folder. */
  root: string;
  title: string;
  summary: string;
  main: Content;
  menu: Content;
}

// With the end tag unescaped, the compiler rewrites the template and imports a helper for it.
const renderScript = (src: string) => markup`<script async src="${src}"><\/script>`;

const renderBar = ({ t, title, version }: Site, root: string) => markup`
  <header class="bar">
    <a class="skip" href="#main">${t('docsSkip')}</a>
    <button popovertarget="menu" aria-label="${t('docsMenu')}">${icon('menu')}</button>
    <a class="brand" href="${root}index.html">${title}${version && markup` <span class="badge">${version}</span>`}</a>
    <button id="search" aria-label="${t('search')}" aria-keyshortcuts="/ Control+K Meta+K">
      ${icon('search')}<span>${t('search')}</span><kbd aria-hidden="true">/</kbd>
    </button>
    <button id="theme" aria-label="${t('docsDarkMode')}">${icon('theme')}</button>
  </header>`;

const renderSearch = ({ t }: Site, root: string) => markup`
  <dialog aria-label="${t('search')}">
    <div class="query">
      ${icon('search')}
      <input role="combobox" aria-label="${t('search')}" aria-controls="results" aria-expanded="false" placeholder="${t('docsSearchHint')}" autocomplete="off" autocapitalize="off" spellcheck="false">
      <button>${t('cancel')}</button>
    </div>
    <div id="results" role="listbox" aria-label="${t('search')}" hidden></div>
    <p role="status" data-none="${t('noMatches')}" data-failed="${t('docsSearchFailed')}"></p>
    <template>${renderScript(`${root}assets/search-index.js`)}</template>
  </dialog>`;

/** Only the one stylesheet holds up the first paint, and the content comes before the menu. */
export function renderDocument(site: Site, { root, title, summary, main, menu }: Parts): string {
  const { t, language } = site;
  return markup`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy" content="${POLICY}">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta name="color-scheme" content="light dark">
        <link rel="stylesheet" href="${root}assets/site.css">
        ${renderScript(`${root}assets/site.js`)}
        <link rel="icon" href="data:,">
        <title>${title}</title>
        ${summary && markup`<meta name="description" content="${summary}">`}
        <meta name="generator" content="mcp-playground docs">
      </head>
      <body data-copy="${t('copy')}" data-copied="${t('copied')}">
        ${renderBar(site, root)}${'\n'}
        <main id="main">${main}</main>${'\n'}
        ${menu}${'\n'}
        ${renderSearch(site, root)}
      </body>
    </html>${'\n'}`.source;
}
