import assert from 'node:assert/strict';
import { after, afterEach } from 'node:test';
import { createDemoSite } from '../../demo/server/site.js';
import { borrowTab, holdBrowser } from './browser.js';
import { serve } from './http.js';

export const SCRIPT = '<script type="module" src="/mcp-playground/mcp-playground.js"></script>';

/** The policy that the playground promises to work under. */
export const STRICT_CSP = "script-src 'self'; style-src 'self'; require-trusted-types-for 'script'";

/** The selector of a part, at any depth of shadow roots. */
export const part = (name) => `[part~="${name}"]`;
export const toolRow = (name) => `${part('tool')}[data-name="${name}"]`;
export const input = (pointer) => `${part('input')}[name="${pointer}"]`;

/**
 * A browser and the demo site for the tests of one file. `routes` maps more paths to Node request
 * handlers. A test fails if its page throws or breaks the strict policy.
 */
export async function startPages(routes = {}) {
  const demo = createDemoSite();
  const documents = [];
  const site = await serve((request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const document = documents[/^\/page\/(\d+)$/.exec(pathname)?.[1]];
    if (!document) return (routes[pathname] ?? demo)(request, response);
    response.writeHead(200, {
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Security-Policy': document.csp,
    });
    response.end(document.html);
  });
  const { browser, release } = await holdBrowser();
  const problems = [];
  /** A promise of each page that the current test has opened. */
  const opened = [];
  afterEach(async () => {
    await Promise.all(opened.splice(0).map(async (opening) => (await opening).close()));
    assert.deepEqual(problems.splice(0), []);
  });
  after(async () => {
    await release();
    site.close();
  });

  async function newPage(options) {
    const context = await browser.newContext(options);
    return { page: await context.newPage(), close: () => context.close() };
  }

  /**
   * Opens a path of the site, or a whole address. `context` takes Playwright's options, and `before`
   * gets the page before it loads. A test's first page is the shared tab, unless it needs another
   * kind of context or is `isolated`, as it must be for an init script or a clock.
   */
  async function visit(path, { before, isolated, ...context } = {}) {
    const isOrdinary = Object.keys(context).every((key) => /^(viewport|permissions)$/.test(key));
    const canShare = isOrdinary && !isolated && !opened.length;
    const opening = canShare ? borrowTab(browser, context) : newPage(context);
    opened.push(opening);
    const { page } = await opening;
    page.setDefaultTimeout(20_000);
    page.on('pageerror', (error) => problems.push(error.stack));
    page.on('console', (message) => {
      if (/Content Security Policy.*(script|style)-src|TrustedHTML/.test(message.text()))
        problems.push(message.text());
    });
    await before?.(page);
    await page.goto(new URL(path, site.origin).href);
    return page;
  }

  /** Opens a plain page that holds `body` and the built script. */
  function open(body, { head = SCRIPT, csp = STRICT_CSP, lang = 'en', ...options } = {}) {
    const html = `<!doctype html><html lang="${lang}"><head><title>Test</title><link rel="icon" href="data:,">${head}</head><body><main>${body}</main></body></html>`;
    return visit(`/page/${documents.push({ html, csp }) - 1}`, options);
  }

  return { origin: site.origin, routes, open, visit };
}
