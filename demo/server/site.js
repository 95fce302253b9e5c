import { localhostHostValidation, localhostOriginValidation } from '@modelcontextprotocol/node';
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { createDemoHandler } from './mcp.js';
import { createProtectedDemo } from './protected.js';
import { createTicketHandler } from './tickets.js';

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};
/** Where `npm start` writes the demo server's reference. */
export const DOCS = new URL('../../.cache/demo-docs/', import.meta.url);
const FOLDERS = [
  ['/docs/', DOCS],
  ['/mcp-playground/', new URL('../../dist/', import.meta.url)],
  ['/', new URL('../pages/', import.meta.url)],
];

/** Serves the built package under /mcp-playground/, the reference under /docs/, and the demo's pages. */
export async function serveFile(request, response) {
  const { pathname } = new URL(request.url, 'http://localhost');
  const [prefix, folder] = FOLDERS.find(([start]) => pathname.startsWith(start));
  const name = pathname.slice(prefix.length) || 'index.html';
  const body = await readFile(new URL(`./${name}`, folder)).catch(() => undefined);
  if (!body) return response.writeHead(404).end('Not found');
  response.writeHead(200, { 'Content-Type': TYPES[extname(name)] ?? 'text/plain' }).end(body);
}

/** The demo as one Node request handler. */
export function createDemoSite() {
  const guards = [localhostHostValidation(), localhostOriginValidation()];
  const servers = { '/mcp': createDemoHandler(), '/tickets/mcp': createTicketHandler() };
  const protectedDemo = createProtectedDemo();
  return async (request, response) => {
    if (!guards.every((allows) => allows(request, response))) return;
    if (await protectedDemo(request, response)) return;
    const { pathname } = new URL(request.url, 'http://localhost');
    if (pathname === '/docs') return response.writeHead(302, { Location: '/docs/' }).end();
    return (servers[pathname] ?? serveFile)(request, response);
  };
}
