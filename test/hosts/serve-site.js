import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { createDemoHandler } from '../../demo/server/mcp.js';
import { serve } from '../support/http.js';

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.xml': 'text/xml',
};

/** Serves a built site, with the demo server at /mcp. */
export function serveSite(folder) {
  const mcp = createDemoHandler();
  return serve(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    if (pathname === '/mcp') return mcp(request, response);
    const file = join(folder, decodeURI(pathname).replace(/\/$/, '/index.html'));
    const body = await readFile(file).catch(() => undefined);
    const type = TYPES[extname(file)] ?? 'text/plain';
    response.writeHead(body ? 200 : 404, { 'Content-Type': type }).end(body);
  });
}
