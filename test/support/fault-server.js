import { EventEmitter, once } from 'node:events';
import { text as readText } from 'node:stream/consumers';
import { serve } from './http.js';

const MODERN = '2026-07-28';
const VERSION_OF = {
  modern: MODERN,
  legacy: '2025-11-25',
  sse: '2024-11-05',
  tutorial: '2024-11-05',
};

/** `tutorial` answers plain JSON, knows three methods and has no session. */
export const ERAS = Object.keys(VERSION_OF);
export const STREAMING_ERAS = ['modern', 'legacy', 'sse'];

export const textResult = (text) => ({ content: [{ type: 'text', text }] });
export const toolNamed = (name, more) => ({ name, inputSchema: { type: 'object' }, ...more });
export const ECHO = toolNamed('echo', {
  inputSchema: { type: 'object', properties: { message: { type: 'string' } } },
});

/** A message that arrived, with every way of answering it well or badly. */
class Turn {
  constructor(server, request, response, message) {
    Object.assign(this, { server, request, response, message });
    this.method = message?.method ?? (message ? 'answer' : request.method);
    this.params = message?.params ?? {};
    this.headers = request.headers;
    this.closed = once(response, 'close');
  }

  /** Answers at the HTTP level. */
  http(status, body = '', headers = {}) {
    const isText = typeof body === 'string';
    this.response.writeHead(status, {
      'Content-Type': isText ? 'text/plain' : 'application/json',
      ...headers,
    });
    this.response.end(isText ? body : JSON.stringify(body));
  }

  /** Writes raw text to this request's event stream. */
  write(text) {
    if (!this.response.headersSent) {
      this.response.writeHead(200, { 'Content-Type': 'text/event-stream' });
    }
    return new Promise((resolve) => this.response.write(text, resolve));
  }

  /** Sends a message on the stream that carries this request's answer. */
  send(message, eventId) {
    const carrier = this.server.era === 'sse' ? this.server.stream : this;
    const data = JSON.stringify({ jsonrpc: '2.0', ...message });
    return carrier.write(`${eventId ? `id: ${eventId}\n` : ''}data: ${data}\n\n`);
  }

  /** Sends a request of the server's own, and resolves to the client's answer. */
  async ask(method, params) {
    const answered = this.server.next('answer');
    this.send({ id: 'question', method, params });
    return (await answered).message;
  }

  reply(outcome, status = 200) {
    const answer = { jsonrpc: '2.0', id: this.message.id, ...outcome };
    if (!this.response.headersSent) return this.http(status, answer);
    this.send(answer);
    this.response.end();
  }

  result(result) {
    const typed = this.server.era === 'modern' ? { resultType: 'complete', ...result } : result;
    this.reply({ result: typed });
  }

  error(code, message, { status, data } = {}) {
    this.reply({ error: { code, message, data } }, status);
  }

  /** Breaks the connection in the middle of the answer. */
  async cut() {
    await this.write(': working\n\n');
    this.response.destroy();
  }
}

/** An MCP server of one era, on which a test can replace any answer. */
class FaultServer {
  /** Every request but the preflights, in order. */
  turns = [];
  /** The stream that carries notifications. */
  stream;
  sessions = new Set();
  /** Sees each request first, and takes it over by answering. */
  guard;
  #events = new EventEmitter();
  #faults = new Map();

  constructor({ era = 'modern', tools = [ECHO], capabilities = { tools: {} }, cors, ...rest }) {
    Object.assign(this, { era, tools, capabilities, version: VERSION_OF[era], ...rest });
    const tutorial = era === 'tutorial' && { headers: 'Content-Type', expose: '' };
    this.cors = { expose: 'Mcp-Session-Id, WWW-Authenticate, Retry-After', ...tutorial, ...cors };
  }

  /** Lets `answer` take the next `times` requests for a JSON-RPC method, or for GET or DELETE. */
  on(method, answer, times = Infinity) {
    this.#faults.set(method, { answer, times });
  }

  seen(method) {
    return this.turns.filter((turn) => turn.method === method);
  }

  /** The next request for `method`, or with "stream" the next stream for notifications. */
  async next(method) {
    return (await once(this.#events, method))[0];
  }

  /** The first request for `method`, whether it has come already or not. */
  async first(method) {
    return (method === 'stream' ? this.stream : this.seen(method)[0]) ?? this.next(method);
  }

  async handle(request, response) {
    this.#allowOrigin(request, response);
    if (request.method === 'OPTIONS') return response.writeHead(this.cors.preflight ?? 204).end();
    const body = await readText(request).catch(() => '');
    const turn = new Turn(this, request, response, body ? JSON.parse(body) : undefined);
    turn.body = body;
    this.turns.push(turn);
    this.guard?.(turn);
    if (!response.headersSent) this.#route(turn);
    this.#events.emit(turn.method, turn);
  }

  /** By default any origin may send any header. */
  #allowOrigin({ headers: sent }, response) {
    const { origin = sent.origin, headers, expose, credentials } = this.cors;
    const values = {
      'Allow-Origin': origin,
      'Allow-Methods': 'GET, POST, DELETE',
      'Allow-Headers': headers ?? sent['access-control-request-headers'],
      'Allow-Credentials': credentials,
      'Expose-Headers': expose,
      'Max-Age': '0',
    };
    for (const [name, value] of Object.entries(values)) {
      if (origin && value) response.setHeader(`Access-Control-${name}`, String(value));
    }
  }

  #route(turn) {
    const { era } = this;
    const { method, message, request } = turn;
    const path = request.url.split('?')[0];
    if (era === 'sse' && path === '/messages') turn.http(202);
    else if (path !== '/mcp') return turn.http(404, 'Not found');
    else if (era === 'sse' && message) return turn.http(405);

    if (era === 'legacy' && method !== 'initialize') {
      const session = turn.headers['mcp-session-id'];
      const error = { code: -32000, message: 'Bad Request: Mcp-Session-Id header is required' };
      if (!session) return turn.http(400, { jsonrpc: '2.0', id: null, error });
      if (!this.sessions.has(session)) return turn.http(404, 'No such session');
    }
    const fault = this.#faults.get(method);
    if (fault && fault.times-- > 0) fault.answer(turn);
    else this.answer(turn);
  }

  /** What a healthy server of this era does. */
  answer(turn) {
    const { era, version, capabilities, tools } = this;
    const { method, params, message } = turn;
    const serverInfo = { name: `${era}-server`, version: '1.0.0' };
    if (method === 'tools/list') return turn.result({ tools });
    if (method === 'tools/call') return turn.result(textResult(params.arguments.message ?? 'done'));
    if (era === 'modern') {
      if (method === 'subscriptions/listen') return this.#openStream(turn, ': open\n\n');
      if (method === 'server/discover') {
        const _meta = { 'io.modelcontextprotocol/serverInfo': serverInfo };
        return turn.result({ supportedVersions: [version], capabilities, _meta });
      }
      if (method === 'initialize') {
        const data = { supported: [version] };
        return turn.error(-32022, 'Unsupported protocol version', { status: 400, data });
      }
    } else if (method === 'initialize') {
      const session = `session-${this.seen('initialize').length}`;
      if (era === 'legacy') turn.response.setHeader('Mcp-Session-Id', session);
      this.sessions.add(session);
      return turn.result({ protocolVersion: version, capabilities, serverInfo });
    }
    if (method === 'GET' && era === 'legacy') return this.#openStream(turn, ': open\n\n');
    if (method === 'GET' && era === 'sse') {
      return this.#openStream(turn, 'event: endpoint\ndata: /messages?sessionId=1\n\n');
    }
    if (!message) return turn.http(method === 'DELETE' ? 204 : 405);
    if (era === 'tutorial' || (message.method && 'id' in message)) {
      return turn.error(-32601, 'Method not found', { status: era === 'modern' ? 404 : 200 });
    }
    if (era !== 'sse') turn.http(202);
  }

  #openStream(turn, greeting) {
    this.stream = turn;
    turn.write(greeting);
    this.#events.emit('stream', turn);
  }
}

/**
 * Starts a server that lives as long as the test `t`. Options: `era`, `version`, `tools`,
 * `capabilities`, `guard` and `cors: { origin, headers, expose, credentials, preflight }`.
 */
export async function startFaultServer(t, options = {}) {
  const server = new FaultServer(options);
  const { origin, close } = await serve((request, response) => server.handle(request, response));
  t.after(close);
  return Object.assign(server, { origin, close, url: `${origin}/mcp` });
}
