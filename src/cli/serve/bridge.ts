import { randomUUID } from 'node:crypto';
import { abortable } from '../../base/async.js';
import { detailsOf } from '../../base/errors.js';
import { asObject, type JsonObject } from '../../base/values.js';
import { protocolStrings } from '../../locales/en/protocol.js';
import type { Client } from '../../protocol/client/client.js';
import { METHOD_NOT_FOUND, rpcError, UNSUPPORTED_VERSION } from '../../protocol/errors.js';
import type { ElicitResult, Exchange, Message, RequestOptions } from '../../protocol/types.js';
import { isModern, MCP } from '../../protocol/versions.js';
import type { Connection } from '../connection.js';
import { explain } from '../errors.js';
import { warn } from '../terminal.js';

/** One open response to a tab. */
export interface Stream {
  send(message: Message): void;
  /** Aborts when the tab closes the stream, which is how it cancels. */
  signal: AbortSignal;
}

/** A tab's request on its way through the shared client, which gives it an id of its own. */
interface Relay extends Stream {
  request: Message;
  sharedId?: Message['id'];
}

const SUBSCRIPTION = `${MCP}subscriptionId`;
/** The requests during which a server may ask a question or write to the log. */
const INTERACTIVE = ['tools/call', 'prompts/get', 'resources/read', 'tasks/result'];

/** Lets any number of tabs share one client, and so one process, in the era that its server speaks. */
export class Bridge {
  private opening?: Promise<Client>;
  private hasEnded = false;
  private readonly relays = new Set<Relay>();
  private readonly listeners = new Set<Stream>();
  private readonly questions = new Map<unknown, (answer: ElicitResult) => void>();

  constructor(private readonly connection: Connection) {}

  /** Connects, and after the server has ended connects again. */
  connect(): Promise<Client> {
    return (this.opening ??= this.open().catch((error: unknown) => {
      this.opening = undefined;
      throw error;
    }));
  }

  /** Sends the request's answer down its stream, after all that leads up to it. */
  async answer(request: Message, stream: Stream): Promise<void> {
    const relay: Relay = { ...stream, request };
    const answer: Message = { jsonrpc: '2.0', id: request.id };
    this.relays.add(relay);
    try {
      answer.result = withSubscription(await this.forward(relay), request.id);
    } catch (error) {
      const { rpc, status = 0 } = detailsOf(error);
      const mayHaveRun =
        request.method === 'tools/call' && relay.sharedId && (!status || status >= 500);
      const message = `${explain(error)} ${mayHaveRun ? protocolStrings.mayHaveRun : ''}`.trim();
      // A subscription that just breaks off is opened again by the tab.
      if (!rpc && request.method === 'subscriptions/listen') return;
      answer.error = rpc ?? { code: -32603, message };
    } finally {
      this.relays.delete(relay);
    }
    stream.send(answer);
  }

  /** Takes a tab's answer to a question. The shared client sends its own notifications. */
  accept({ id, result }: Message): void {
    this.questions.get(id)?.((result ?? { action: 'cancel' }) as ElicitResult);
  }

  /** The older era's stream of notifications that belong to no request. */
  listen(stream: Stream): void {
    this.listeners.add(stream);
    stream.signal.addEventListener('abort', () => this.listeners.delete(stream));
  }

  private async open(): Promise<Client> {
    const client = await this.connection.open({
      onExchange: (exchange, message) => message === exchange.message && this.route(exchange),
      onElicit: () => Promise.resolve({ action: 'cancel' }),
      onClose: (error) => {
        this.opening = undefined;
        this.hasEnded = true;
        warn(`${explain(error)} The next request connects again.`);
      },
    });
    if (isModern(client.server.protocolVersion)) return client;
    client.listen();
    for (const list of this.hasEnded ? ['tools', 'prompts', 'resources'] : []) {
      if (client.server.capabilities[list])
        this.broadcast({ jsonrpc: '2.0', method: `notifications/${list}/list_changed` });
    }
    return client;
  }

  private async forward(relay: Relay): Promise<JsonObject> {
    const client = await this.connect();
    const { protocolVersion, capabilities, info, instructions } = client.server;
    const { method = '' } = relay.request;
    const params = asObject(relay.request.params);
    const asksModern = `${MCP}protocolVersion` in asObject(params._meta);
    if (asksModern !== isModern(protocolVersion)) {
      const message = `The server speaks ${protocolVersion}`;
      throw rpcError(
        asksModern
          ? { code: METHOD_NOT_FOUND, message }
          : { code: UNSUPPORTED_VERSION, message, data: { supported: [protocolVersion] } },
      );
    }
    // A server takes one handshake, so each tab gets the outcome of that one.
    if (method === 'initialize')
      return {
        protocolVersion,
        capabilities,
        serverInfo: info,
        instructions: instructions || undefined,
      };

    // The tab keeps the time. These callbacks claim messages for this request, and `route` sends them on.
    const options: RequestOptions = { owner: relay, signal: relay.signal, timeout: 0 };
    if (asObject(params._meta).progressToken !== undefined) options.onProgress = () => {};
    if (INTERACTIVE.includes(method)) {
      options.onLog = () => {};
      options.onElicit = (question, signal) => this.ask(relay, question, signal);
    }
    return client.request(method, params, options);
  }

  private async ask(stream: Stream, params: JsonObject, signal: AbortSignal) {
    const id = randomUUID();
    const answered = new Promise<ElicitResult>((resolve) => this.questions.set(id, resolve));
    stream.send({ jsonrpc: '2.0', id, method: 'elicitation/create', params });
    try {
      return await abortable(answered, signal);
    } catch (error) {
      stream.send({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: id } });
      throw error;
    } finally {
      this.questions.delete(id);
    }
  }

  /** Hands each notification to the tab that it concerns, under that tab's own ids. */
  private route({ direction, message, owner }: Exchange): void {
    const { id, method } = message;
    let relay = owner as Relay | undefined;
    if (direction === 'sent' && relay && id !== undefined) relay.sharedId = id;
    if (direction === 'sent' || id !== undefined || method === 'notifications/cancelled') return;
    let params = asObject(message.params);
    const subscription = asObject(params._meta)[SUBSCRIPTION];
    if (subscription !== undefined) {
      relay = [...this.relays].find(({ sharedId }) => sharedId === subscription);
      params = withSubscription(params, relay?.request.id);
    } else if (method === 'notifications/progress') {
      params = { ...params, progressToken: asObject(relay?.request.params?._meta).progressToken };
    } else if (!relay || method?.endsWith('/list_changed')) {
      return this.broadcast(message);
    }
    relay?.send({ ...message, params });
  }

  private broadcast(message: Message): void {
    for (const listener of this.listeners) listener.send(message);
  }
}

function withSubscription(body: JsonObject, id: Message['id']): JsonObject {
  const meta = asObject(body._meta);
  return SUBSCRIPTION in meta ? { ...body, _meta: { ...meta, [SUBSCRIPTION]: id } } : body;
}
