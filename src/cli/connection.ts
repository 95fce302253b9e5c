import { ignore } from '../base/async.js';
import { Client } from '../protocol/client/client.js';
import type { RpcOptions } from '../protocol/client/rpc.js';
import type { ClientOptions } from '../protocol/client/session.js';
import { METHOD_NOT_FOUND, protocolError } from '../protocol/errors.js';
import { isEventStream } from '../protocol/transports/body.js';
import type { Transport } from '../protocol/types.js';
import { isModern, MCP, MODERN_VERSIONS } from '../protocol/versions.js';
import { CliError } from './errors.js';
import type { Target } from './options.js';
import { StdioTransport, type Backlog } from './stdio.js';

// Servers tailor their lists to the client, so declare what the element does.
const EXTENSIONS = { [`${MCP}ui`]: { mimeTypes: ['text/html;profile=mcp-app'] } };

/** Opens clients to the run's one server, and ends whatever they started. */
export class Connection {
  /** Set by one who cannot always keep up with the server. */
  backlog?: Backlog;
  private client?: Client;
  private process?: StdioTransport;
  private readonly requests = new Set<Promise<unknown>>();
  private closed = false;

  constructor(readonly target: Target) {}

  /** Replaces the last client. `onClose` hears only of a server that ends after it has answered. */
  async open(options: Partial<ClientOptions>): Promise<Client> {
    const { url, protocol } = this.target;
    if (url || protocol) return this.attempt(options);
    let speaksModern = false;
    const onExchange: RpcOptions['onExchange'] = (exchange, message) => {
      const versions = message?.result?.supportedVersions;
      speaksModern ||= Array.isArray(versions) && versions.includes(MODERN_VERSIONS[0]);
      options.onExchange?.(exchange, message);
    };
    try {
      const client = await this.attempt({ ...options, onExchange });
      if (!speaksModern || isModern(client.server.protocolVersion)) return client;
    } catch (error) {
      // Some older servers end at any first message but `initialize`.
      if (error instanceof CliError && error.code === 'cliExited')
        return this.attempt(options, withoutProbe);
      if (!speaksModern) throw error;
    }
    // It started too slowly for the probe. The era, and so a snapshot, must not depend on that.
    return this.attempt({ ...options, protocol: MODERN_VERSIONS[0] });
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.release();
  }

  private async attempt(
    options: Partial<ClientOptions>,
    adapt = (stdio: StdioTransport): Transport => stdio,
  ): Promise<Client> {
    await this.release();
    const { url, headers, command, protocol, timeout } = this.target;
    let connected = false;
    const client = (this.client = new Client({
      endpoint: url ?? adapt((this.process = new StdioTransport(command, this.backlog))),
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
