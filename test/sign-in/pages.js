// The two ways to put the element on a page. Each gives a request handler for the site.
import { mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveFile } from '../../demo/server/site.js';
import { pack, shell, writeFiles } from '../hosts/shell.js';
import { SCRIPT, STRICT_CSP } from '../support/page.js';

const HTML = { 'Content-Type': 'text/html', 'Content-Security-Policy': STRICT_CSP };
const pageWith = (script) =>
  `<!doctype html><html lang="en"><title>Notes</title>${script}<mcp-playground endpoint="/mcp"></mcp-playground>`;

export const scriptTag = () => (request, response) =>
  request.url === '/'
    ? response.writeHead(200, HTML).end(pageWith(SCRIPT))
    : serveFile(request, response);

/** The packed package, built by Vite outside the checkout. It has no callback page. */
export async function viteBuild(t) {
  const folder = mkdtempSync(join(tmpdir(), 'mcp-playground-sign-in-'));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFiles(folder, {
    'package.json': '{ "private": true, "type": "module" }',
    'index.html': pageWith('<script type="module" src="/main.js"></script>'),
    'main.js': "import 'mcp-playground-element';",
  });
  await shell(`npm install --prefer-offline "${await pack(folder)}" vite@8`, folder);
  await shell('npx --no vite build', folder);
  return async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const isPage = pathname === '/';
    const body = await readFile(join(folder, 'dist', isPage ? 'index.html' : pathname)).catch(
      () => {},
    );
    response
      .writeHead(body ? 200 : 404, isPage ? HTML : { 'Content-Type': 'text/javascript' })
      .end(body);
  };
}
