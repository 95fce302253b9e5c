import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { ignore } from '../../base/async.js';
import { sealToken } from '../../protocol/serve/handover.js';
import { Endpoint, readBody, refuse } from './endpoint.js';
import type { ExamplesFile } from './examples-file.js';
import { foreignReason, isSecret, randomToken } from './guards.js';
import { serveFile } from './page.js';
import type { Workbench } from './workbench.js';

const NEED_TOKEN = ['/mcp', '/restart', '/examples'];
const MOST_BUFFERED = 8 * 2 ** 20;

/** Checks each request, and hands it on. */
export class Router {
  readonly token = randomToken();
  // Unlike an event stream, a socket takes none of the six connections that a browser allows to a host.
  private readonly sockets = new WebSocketServer({ noServer: true, maxPayload: 1 });
  /** Resolves when the first tab has connected. */
  readonly firstTab = once(this.sockets, 'connection');
  private readonly endpoint: Endpoint;
  private ticket?: string;

  constructor(
    private readonly workbench: Workbench,
    private readonly timeout: number,
    private readonly examples?: ExamplesFile,
  ) {
    this.endpoint = new Endpoint(workbench.bridge, workbench.activity);
    this.sockets.on('connection', (tab) => this.addTab(tab));
  }

  /** Other users can read a browser's command line, so it gets a path that works once. */
  issueTicket(): string {
    return (this.ticket = `/open/${randomToken()}`);
  }

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { host = '', authorization } = request.headers;
    response.setHeader('Cache-Control', 'no-store');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    const reason = foreignReason(request);
    if (reason) return refuse(response, 403, reason);

    const { pathname, searchParams } = new URL(request.url ?? '', `http://${host}`);
    if (this.ticket && isSecret(pathname, this.ticket)) {
      this.ticket = undefined;
      return void response.writeHead(303, { Location: `/#token=${this.token}` }).end();
    }
    if (pathname === '/handover') {
      const challenge = { host, nonce: searchParams.get('nonce') ?? '' };
      return void response.end(await sealToken(this.token, this.workbench.setup.key, challenge));
    }
    if (!NEED_TOKEN.includes(pathname)) return serveFile(pathname, this.timeout, response);
    // A 401 would send the element looking for a way to sign in.
    if (!isSecret(authorization, `Bearer ${this.token}`))
      return refuse(response, 403, 'This run’s token is missing or wrong.');
    if (pathname === '/mcp') return this.endpoint.handle(request, response);
    if (request.method !== 'POST') return refuse(response, 405, 'Use POST.');
    if (pathname === '/examples') return this.saveExample(request, response);
    this.workbench.restart();
    response.writeHead(204).end();
  }

  /** A page can set no header on a WebSocket, so the token comes as its subprotocol. */
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    socket.on('error', ignore);
    if (foreignReason(request) || !isSecret(request.headers['sec-websocket-protocol'], this.token))
      return void socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
    this.sockets.handleUpgrade(request, socket, head, (tab) =>
      this.sockets.emit('connection', tab),
    );
  }

  private addTab(tab: WebSocket): void {
    const remove = this.workbench.addTab((update) => {
      // A tab that has stopped reading connects again when it wakes, and is then sent what is kept.
      if (tab.bufferedAmount > MOST_BUFFERED) tab.terminate();
      else tab.send(JSON.stringify(update));
    });
    tab.on('error', ignore).on('close', remove);
  }

  private async saveExample(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!this.examples) return refuse(response, 404, 'Start serve with --examples FILE.');
    const body = await readBody(request);
    if (body === undefined) return refuse(response, 413, 'The limit for an example is 64 MiB.');
    const outcome = await this.examples.add(body);
    response.writeHead(200, { 'Content-Type': 'text/plain; charset=utf-8' }).end(outcome);
  }
}
