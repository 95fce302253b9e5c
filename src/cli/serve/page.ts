import { readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { ignore } from '../../base/async.js';
import { DIST } from '../files.js';
import { refuse } from './endpoint.js';

const PACKAGE_PATH = '/mcp-playground/';

const TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
};

const POLICY = [
  "default-src 'self'",
  // The element loads a remote image only on a click.
  "img-src 'self' data: blob: https:",
  'media-src data: blob:',
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

const page = (timeout: number) => `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>MCP playground</title>
    <link rel="icon" href="data:," />
    <link rel="stylesheet" href="/page.css" />
    <script type="module" src="${PACKAGE_PATH}workbench.js"></script>
  </head>
  <body>
    <main>
      <h1>MCP playground</h1>
      <p role="alert" hidden>
        Open the whole address that <code>mcp-playground serve</code> printed. Its token is new
        for each run.
      </p>
      <mcp-playground endpoint="/mcp" loading="eager" persist timeout="${timeout}"></mcp-playground>
    </main>
  </body>
</html>
`;

const STYLES = `:root { color-scheme: light dark; font-family: system-ui, sans-serif; }
main { max-width: 80rem; margin: 0 auto; padding: 0 0.5rem; }
h1 { font-size: 1.25rem; }
mcp-playground { --mcp-list-height: max(20rem, 100vh - 17rem); }
`;

/** Serves the page and the built element. None of it is secret. */
export async function serveFile(path: string, timeout: number, response: ServerResponse) {
  const own: Record<string, string> = { '/': page(timeout), '/page.css': STYLES };
  const type = TYPES[path === '/' ? '.html' : extname(path)];
  const body = path.startsWith(PACKAGE_PATH)
    ? await readFile(new URL(`./${path.slice(PACKAGE_PATH.length)}`, DIST)).catch(ignore)
    : own[path];
  if (!body || !type) return refuse(response, 404, 'Not found.');
  // The sandbox page of MCP Apps brings its own policy.
  if (path === '/') response.setHeader('Content-Security-Policy', POLICY);
  response.writeHead(200, { 'Content-Type': `${type}; charset=utf-8` }).end(body);
}
