import { after, afterEach } from 'node:test';
import { serveFile } from '../../demo/server/site.js';
import { launchChromium } from './chromium.js';
import { serve } from './http.js';
import { SCRIPT } from './page.js';

/**
 * A site under the made-up name docs.test, and a browser that finds every such name on loopback.
 * `flagsFor` gives further browser flags for the site's port.
 */
export async function startPublicSite(flagsFor = () => []) {
  let html;
  const site = await serve((request, response) => {
    if (request.url.startsWith('/mcp-playground/')) return serveFile(request, response);
    response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' }).end(html);
  });
  const { port } = new URL(site.origin);
  const origin = `http://docs.test:${port}`;
  const browser = await launchChromium([
    '--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ...flagsFor(port),
  ]);
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  after(() => (site.close(), browser.close()));

  async function open(body) {
    html = `<!doctype html><title>Test</title>${SCRIPT}${body}`;
    const page = await browser.newPage();
    page.setDefaultTimeout(20_000);
    await page.goto(origin);
    return page;
  }
  return { origin, browser, open, loopbackOrigin: site.origin };
}
