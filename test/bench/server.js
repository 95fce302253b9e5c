// The pages, the built files and the MCP endpoints, in a process of their own.
// An endpoint is /mcp/DATASET, or /older/DATASET for a 2025 server with sessions.
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { serve } from '../support/http.js';
import { answer, prepare } from './answers.js';
import { gzipProxy } from './gzip-proxy.js';

const dist = process.argv[2];
const TYPES = {
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.html': 'text/html',
  '.json': 'application/json',
  '.xml': 'text/xml',
};
const files = new Map();

/** Serves a folder's files under `path`. */
function mount(path, folder) {
  for (const name of readdirSync(folder, { recursive: true }))
    if (TYPES[extname(name)] && !name.startsWith('lib'))
      files.set(`${path}/${name}`, gzipSync(readFileSync(join(folder, name))));
  return path;
}
mount('/dist', dist);

const floor = readFileSync(new URL('floor.js', import.meta.url), 'utf8');
files.set('/floor.js', gzipSync(floor));
const PAGES = {
  '/blank': () => '',
  '/floor': () => `<body><script type="module">${floor}</script>`,
  '/floor-with-script': () => '<script type="module" src="/floor.js"></script><body>',
  '/element': (query) =>
    `<script type="module" src="/dist/${query.get('script')}"></script>${query.get('body')}`,
};

let gzipsAnswers = false;
let latency = 0;
let requests = [];

function send(response, type, gzipped) {
  response.writeHead(200, { 'Content-Type': `${type}; charset=utf-8`, 'Content-Encoding': 'gzip' });
  response.end(gzipped);
}

async function stream(response, { notices, body, chunkBytes }) {
  const events = notices.map((notice) => `data: ${notice}\n\n`).join('');
  const bytes = Buffer.concat([events, 'data: ', ...body, '\n\n'].map((each) => Buffer.from(each)));
  response.writeHead(200, { 'Content-Type': 'text/event-stream' });
  for (let at = 0; at < bytes.length; at += chunkBytes) {
    response.write(bytes.subarray(at, at + chunkBytes));
    await nextTurn(); // Writes within one turn would leave as one packet.
  }
  response.end();
}

function mcp({ method, headers }, response, message, era, dataset) {
  response.setHeader('Access-Control-Allow-Origin', '*');
  response.setHeader('Access-Control-Expose-Headers', 'Mcp-Session-Id');
  if (method === 'OPTIONS') {
    response.setHeader('Access-Control-Allow-Headers', '*');
    response.setHeader('Access-Control-Max-Age', '600');
    return response.writeHead(204).end();
  }
  if (!message) return response.writeHead(405).end();
  response.setHeader('Content-Type', 'application/json');
  if (era === 'older' && !headers['mcp-session-id']) {
    const error = { code: -32000, message: 'Bad Request: Server not initialized' };
    if (message.method !== 'initialize')
      return response.writeHead(400).end(JSON.stringify({ jsonrpc: '2.0', id: null, error }));
    response.setHeader('Mcp-Session-Id', 'bench');
  }
  if (message.id === undefined) return response.writeHead(202).end();
  const reply = answer(dataset, message);
  if (reply.chunkBytes) return stream(response, reply);
  if (gzipsAnswers)
    return send(
      response,
      'application/json',
      gzipSync(Buffer.concat(reply.body.map((piece) => Buffer.from(piece)))),
    );
  for (const piece of reply.body) response.write(piece);
  response.end();
}

async function handle(request, response) {
  const { pathname, searchParams } = new URL(request.url, 'http://localhost');
  const message = request.method === 'POST' ? await json(request) : undefined;
  if (latency) {
    const name = request.method === 'OPTIONS' ? 'preflight' : pathname.split('/').pop();
    const start = Date.now();
    await sleep(latency);
    requests.push({ name: message?.method ?? name, start, end: Date.now() });
  }
  const [, era, dataset] = /^\/(mcp|older)\/(\w+-\d+)$/.exec(pathname) ?? [];
  if (era) return mcp(request, response, message, era, dataset);
  if (files.has(pathname)) return send(response, TYPES[extname(pathname)], files.get(pathname));
  const [, recorded] = /^\/snapshot\/(.+)\.json$/.exec(pathname) ?? [];
  if (recorded) return send(response, TYPES['.json'], gzipSync(prepare(recorded).snapshot()));
  if (!PAGES[pathname]) return response.writeHead(404).end();
  const head = '<!doctype html><html lang="en"><link rel="icon" href="data:,">';
  send(response, 'text/html', gzipSync(head + PAGES[pathname](searchParams)));
}

const COMMANDS = {
  /** Builds a dataset, and gives the name of the tool to call. */
  prepare: (dataset, tools) => prepare(dataset, tools).tool,
  mount,
  gzipProxy,
  gzipAnswers: (isOn) => (gzipsAnswers = isOn),
  /** Delays each answer from now on, and gives the requests that were delayed until now. */
  delay(milliseconds) {
    const seen = requests;
    [latency, requests] = [milliseconds, []];
    return seen;
  },
};

const [site, other] = [await serve(handle), await serve(handle)];
process.on('message', async ([command, ...args]) => process.send(await COMMANDS[command](...args)));
process.on('disconnect', () => process.exit());
process.send({ origin: site.origin, otherOrigin: other.origin });
