import { hash } from 'node:crypto';
import type { Page, Site } from '../site.js';
import { markup, styleElement, type Content } from './markup.js';
import { createMenu } from './menu.js';
import { icon, renderScript } from './pieces.js';
import { usedStyles } from './used-styles.js';

interface Parts {
  /** From this page to the site's folder. */
  root: string;
  title: string;
  summary: string;
  main: Content;
  /** The page to mark in the menu. Without one, it is the index. */
  current?: Page;
}

/** Puts a page's own parts into what all pages share. */
export type Frame = (parts: Parts) => string;

function policyFor(inlineStyles?: string): string {
  return [
    "script-src 'self'",
    `style-src 'self'${inlineStyles ? ` 'sha256-${hash('sha256', inlineStyles, 'base64')}'` : ''}`,
    "object-src 'none'",
    "base-uri 'none'",
    "require-trusted-types-for 'script'",
  ].join('; ');
}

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
    <p role="status" data-none="${t('noMatches')}" data-loading="${t('docsSearchLoading')}" data-failed="${t('docsSearchFailed')}"></p>
    <template>${renderScript(`${root}assets/search-index.js`)}</template>
  </dialog>`;

/** Only the styles hold up the first paint, and the content comes before the menu. */
export function createFrame(site: Site, styles: string): Frame {
  const { t, language } = site;
  const menu = createMenu(site);
  return ({ root, title, summary, main, current }) => {
    const body = markup`
      <body data-copy="${t('copy')}" data-copied="${t('copied')}">
        ${renderBar(site, root)}${'\n'}
        <main id="main">${main}</main>${'\n'}
        ${menu(root, current)}${'\n'}
        ${renderSearch(site, root)}
      </body>`;
    const inlineStyles = site.inlineStyles ? usedStyles(styles, body.source) : undefined;
    return markup`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy" content="${policyFor(inlineStyles)}">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta name="color-scheme" content="light dark">
        ${inlineStyles ? styleElement(inlineStyles) : markup`<link rel="stylesheet" href="${root}assets/site.css">`}
        ${renderScript(`${root}assets/site.js`)}
        <link rel="icon" href="data:,">
        <title>${title}</title>
        ${summary && markup`<meta name="description" content="${summary}">`}
        <meta name="generator" content="mcp-playground docs">
      </head>
      ${body}
    </html>${'\n'}`.source;
  };
}
