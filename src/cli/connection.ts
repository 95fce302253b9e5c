import { ignore } from '../base/async.js';
import { Client } from '../protocol/client/client.js';
import type { RpcOptions } from '../protocol/client/rpc.js';
import type { ClientOptions } from '../protocol/client/session.js';
import { METHOD_NOT_FOUND, protocolError } from '../protocol/errors.js';
import { isEventStream } from '../protocol/transports/body.js';
import type { Transport } from '../protocol/types.js';
import { EXTENSIONS, isModern, MODERN_VERSIONS } from '../protocol/versions.js';
import { CliError } from './errors.js';
import type { Target } from './options.js';
import { StdioTransport, type Backlog, type OutputListeners } from './stdio.js';

// A server with a timer or an open socket outlives its input, and the author is waiting.
const RESTART_PATIENCE_MILLISECONDS = 150;

/** One way to open a command. */
type Way = [options: Partial<ClientOptions>, adapt?: (stdio: StdioTransport) => Transport];
type Attempt = (...way: Way) => Promise<Client>;

const MODERN: Way = [{ protocol: MODERN_VERSIONS[0] }];
const UNPROBED: Way = [{}, withoutProbe];

const hasExited = (error: unknown) => error instanceof CliError && error.code === 'cliExited';

/** Opens clients to the run's one server, and ends whatever they started. */
export class Connection {
  /** Set by one who cannot always keep up with the server. */
  backlog?: Backlog;
  listeners?: OutputListeners;
  /** Spares a restart the second start, or the wait, that finding the era took. */
  private knownWay?: Way;
  private opening = new AbortController();
  private client?: Client;
  private process?: StdioTransport;
  private readonly requests = new Set<Promise<unknown>>();
  private closed = false;

  constructor(readonly target: Target) {}

  /** Replaces the last client. `onClose` hears only of a server that ends after it has answered. */
  async open(given: Partial<ClientOptions>): Promise<Client> {
    this.opening.abort(protocolError('closed'));
    const { signal } = (this.opening = new AbortController());
    const attempt: Attempt = (options, adapt) =>
      this.attempt(signal, { ...given, ...options }, adapt);
    const { url, protocol } = this.target;
    if (url || protocol) return attempt({});
    try {
      if (this.knownWay) return await attempt(...this.knownWay);
    } catch (error) {
      signal.throwIfAborted();
      // The server's code may have changed its era.
      this.knownWay = undefined;
      if (hasExited(error)) throw error;
    }
    return this.findEra(attempt, given.onExchange);
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.release();
  }

  private async findEra(attempt: Attempt, listener: RpcOptions['onExchange']): Promise<Client> {
    let speaksModern = false;
    let ignoresProbe = false;
    const onExchange: RpcOptions['onExchange'] = (exchange, message) => {
      const versions = message?.result?.supportedVersions;
      speaksModern ||= Array.isArray(versions) && versions.includes(MODERN_VERSIONS[0]);
      ignoresProbe ||= exchange.message.method === 'server/discover' && Boolean(exchange.error);
      listener?.(exchange, message);
    };
    const keep = (client: Client, way?: Way) => {
      this.knownWay = way;
      return client;
    };
    try {
      const client = await attempt({ onExchange });
      if (isModern(client.server.protocolVersion)) return keep(client, MODERN);
      if (!speaksModern) return keep(client, ignoresProbe ? UNPROBED : undefined);
    } catch (error) {
      // Some older servers end at any first message but `initialize`.
      if (hasExited(error)) return keep(await attempt(...UNPROBED), UNPROBED);
      if (!speaksModern) throw error;
    }
    // It started too slowly for the probe. The era, and so a snapshot, must not depend on that.
    return keep(await attempt(...MODERN), MODERN);
  }

  private async attempt(
    signal: AbortSignal,
    options: Partial<ClientOptions>,
    adapt = (stdio: StdioTransport): Transport => stdio,
  ): Promise<Client> {
    signal.throwIfAborted();
    void this.process?.end(RESTART_PATIENCE_MILLISECONDS);
    await this.release();
    signal.throwIfAborted();
    const { url, headers, command, protocol, timeout } = this.target;
    let connected = false;
    const client = (this.client = new Client({
      endpoint:
        url ?? adapt((this.process = new StdioTransport(command, this.backlog, this.listeners))),
      headers,
      protocol,
      timeout,
      extensions: EXTENSIONS,
      fetch: this.fetch,
      ...options,
      onClose: (error) => {
        if (!connected || this.client !== client) return;
        connected = false;
        options.onClose?.(error);
      },
    }));
    if (this.closed) throw protocolError('closed');
    await client.connect();
    connected = true;
    return client;
  }

  private async release(): Promise<void> {
    const { client } = this;
    this.client = undefined;
    client?.close();
    // The request that ends an HTTP session starts a moment later, and must get out before the exit.
    await new Promise(setImmediate);
    await Promise.all([this.process?.end(), ...this.requests]);
  }

  private readonly fetch: typeof fetch = (url, init) => {
    const response = fetch(url, init);
    const settled: Promise<unknown> = response
      .catch(ignore)
      .then(() => this.requests.delete(settled));
    if (init?.method === 'DELETE') this.requests.add(settled);
    return response.then((answer) => this.paced(answer));
  };

  /** An event stream that is read no faster than its messages are taken. */
  private paced(response: Response): Response {
    const { backlog } = this;
    if (!backlog || !response.body || !isEventStream(response)) return response;
    const pace = new TransformStream<Uint8Array, Uint8Array>({
      async transform(chunk, controller) {
        await backlog();
        controller.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(pace), response);
  }
}

/** Refuses `server/discover` on the server's behalf. */
function withoutProbe(stdio: StdioTransport): Transport {
  return {
    start: (...listeners) => stdio.start(...listeners),
    close: () => stdio.close(),
    async send(message, text, { receive }) {
      if (message.method !== 'server/discover') return stdio.send(message, text);
      receive(
        { jsonrpc: '2.0', id: message.id, error: { code: METHOD_NOT_FOUND, message: '' } },
        0,
      );
    },
  };
}
