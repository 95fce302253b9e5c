import assert from 'node:assert/strict';
import { after, afterEach } from 'node:test';
import { createDemoSite } from '../../demo/server/site.js';
import { launchChromium } from './chromium.js';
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
  const browser = await launchChromium();
  const problems = [];
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    assert.deepEqual(problems.splice(0), []);
  });
  after(async () => {
    await browser.close();
    site.close();
  });

  /** Opens a path of the site. `context` takes Playwright's options, and `before` gets the page before it loads. */
  async function visit(path, { before, ...context } = {}) {
    const page = await (await browser.newContext(context)).newPage();
    page.setDefaultTimeout(20_000);
    page.on('pageerror', (error) => problems.push(error.stack));
    page.on('console', (message) => {
      if (/Content Security Policy.*(script|style)-src|TrustedHTML/.test(message.text()))
        problems.push(message.text());
    });
    await before?.(page);
    await page.goto(site.origin + path);
    return page;
  }

  /** Opens a plain page that holds `body` and the built script. */
  function open(body, { head = SCRIPT, csp = STRICT_CSP, lang = 'en', ...options } = {}) {
    const html = `<!doctype html><html lang="${lang}"><head><title>Test</title><link rel="icon" href="data:,">${head}</head><body><main>${body}</main></body></html>`;
    return visit(`/page/${documents.push({ html, csp }) - 1}`, options);
  }

  return { origin: site.origin, browser, routes, open, visit };
}
