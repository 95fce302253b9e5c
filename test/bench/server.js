// The pages, the built files and the MCP endpoints, in a process of their own.
// An endpoint is /mcp/DATASET, or /older/DATASET for a 2025 server with sessions.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { serve } from '../support/http.js';
import { answer, prepare } from './answers.js';

const dist = process.argv[2];
const scripts = new Map(
  ['mcp-playground.js', ...readdirSync(join(dist, 'chunks')).map((name) => `chunks/${name}`)].map(
    (name) => [`/dist/${name}`, gzipSync(readFileSync(join(dist, name)))],
  ),
);
const floor = readFileSync(new URL('floor.js', import.meta.url), 'utf8');
const PAGES = {
  '/blank': () => '',
  '/floor': () => `<body><script type="module">${floor}</script>`,
  '/element': (query) =>
    `<script type="module" src="/dist/mcp-playground.js"></script>${query.get('body')}`,
};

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
  if (scripts.has(pathname)) return send(response, 'text/javascript', scripts.get(pathname));
  if (!PAGES[pathname]) return response.writeHead(404).end();
  const head = '<!doctype html><html lang="en"><link rel="icon" href="data:,">';
  send(response, 'text/html', gzipSync(head + PAGES[pathname](searchParams)));
}

const COMMANDS = {
  /** Builds a dataset, and gives the name of the tool to call. */
  prepare: (dataset) => prepare(dataset).tool,
  /** Delays each answer from now on, and gives the requests that were delayed until now. */
  delay(milliseconds) {
    const seen = requests;
    [latency, requests] = [milliseconds, []];
    return seen;
  },
};

const [site, other] = [await serve(handle), await serve(handle)];
process.on('message', ([command, argument]) => process.send(COMMANDS[command](argument)));
process.on('disconnect', () => process.exit());
process.send({ origin: site.origin, otherOrigin: other.origin });
