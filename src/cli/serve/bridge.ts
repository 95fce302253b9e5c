import { randomUUID } from 'node:crypto';
import { abortable } from '../../base/async.js';
import { detailsOf, hasCode } from '../../base/errors.js';
import { asObject, type JsonObject } from '../../base/values.js';
import type { Client } from '../../protocol/client/client.js';
import { LIST_GROUPS } from '../../protocol/client/lists.js';
import {
  METHOD_NOT_FOUND,
  rpcError,
  suggestsOutage,
  UNSUPPORTED_VERSION,
} from '../../protocol/errors.js';
import type { ElicitResult, Exchange, Message, RequestOptions } from '../../protocol/types.js';
import { BRIDGE_FAILURE_KEY, isModern, MCP } from '../../protocol/versions.js';
import type { Connection } from '../connection.js';
import { CliError, explain } from '../errors.js';
import { warn } from '../terminal.js';
import type { TabStream } from './tab-stream.js';

/** A tab's request on its way through the shared client, which gives it an id of its own. */
interface Relay {
  stream: TabStream;
  request: Message;
  sharedId?: Message['id'];
}

interface BridgeEvents {
  onStart(opening: Promise<Client>): void;
  /** The server has ended by itself. */
  onEnd(error: Error): void;
}

const SUBSCRIPTION = `${MCP}subscriptionId`;
/** The requests during which a server may ask a question or write to the log. */
const INTERACTIVE = ['tools/call', 'prompts/get', 'resources/read', 'tasks/result'];
const HANDSHAKES = ['server/discover', 'initialize'];
const STEADY_MILLISECONDS = 10_000;
// The tabs connect after a restart, and should hear of its failure without causing another.
const FAILURE_STANDS_MILLISECONDS = 1000;

/** Lets any number of tabs share one client, and so one process, in the era that its server speaks. */
export class Bridge {
  private opening?: Promise<Client>;
  private latest?: Promise<Client>;
  private hasOpened = false;
  /** True from a failure that suggests that the server is gone, until it answers again. */
  private hasFailed = false;
  private lastRestart = 0;
  private readonly relays = new Set<Relay>();
  private readonly listeners = new Set<TabStream>();
  private readonly questions = new Map<unknown, (answer: ElicitResult) => void>();

  constructor(
    private readonly connection: Connection,
    private readonly events: BridgeEvents,
  ) {
    connection.backlog = () =>
      [...this.listeners, ...[...this.relays].map(({ stream }) => stream)].find(
        ({ backlog }) => backlog !== undefined,
      )?.backlog;
  }

  /** Connects, and after the server has ended connects again. */
  async connect(): Promise<Client> {
    const opening = this.opening ?? this.start();
    try {
      return await opening;
    } catch (error) {
      if (this.isCurrent(opening)) throw error;
      return this.connect();
    }
  }

  /** Ends the server and starts it again. Calls under way fail, and new ones wait. */
  restart(): Promise<Client> {
    this.hasFailed = false;
    return this.start(FAILURE_STANDS_MILLISECONDS);
  }

  /** False once a later start has taken this one's place. */
  isCurrent(opening: Promise<Client>): boolean {
    return opening === this.latest;
  }

  /** Sends the request's answer down its stream, after all that leads up to it. */
  async answer(request: Message, stream: TabStream): Promise<Message> {
    const relay: Relay = { stream, request };
    const answer: Message = { jsonrpc: '2.0', id: request.id };
    this.relays.add(relay);
    try {
      answer.result = withSubscription(await this.forward(relay), request.id);
      this.hasFailed = false;
    } catch (error) {
      const { rpc, status = 0 } = detailsOf(error);
      this.hasFailed ||= suggestsOutage(error);
      const cause = hasCode(error, 'closed') ? new CliError('cliStopped') : error;
      // A subscription that just breaks off is opened again by the tab.
      if (hasCode(error, 'noAnswer') && request.method === 'subscriptions/listen') return answer;
      const isRefused = status >= 400 && status < 500;
      const mayHaveRun =
        request.method === 'tools/call' && relay.sharedId !== undefined && !isRefused;
      answer.error =
        rpc && status < 500
          ? rpc
          : {
              code: -32603,
              message: explain(cause),
              data: { [BRIDGE_FAILURE_KEY]: { mayHaveRun } },
            };
    } finally {
      this.relays.delete(relay);
    }
    stream.send(answer);
    return answer;
  }

  /** Takes a tab's answer to a question. The shared client sends its own notifications. */
  accept({ id, result }: Message): void {
    this.questions.get(id)?.((result ?? { action: 'cancel' }) as ElicitResult);
  }

  /** The older era's stream of notifications that belong to no request. */
  listen(stream: TabStream): void {
    this.listeners.add(stream);
    stream.signal.addEventListener('abort', () => this.listeners.delete(stream));
  }

  private start(failureStands = 0): Promise<Client> {
    const opening = (this.opening = this.latest = this.open());
    const forget = () => {
      if (this.opening === opening) this.opening = undefined;
    };
    opening.catch(() => (failureStands ? setTimeout(forget, failureStands) : forget()));
    this.events.onStart(opening);
    return opening;
  }

  private async open(): Promise<Client> {
    const client = await this.connection.open({
      onExchange: (exchange, message) => {
        if (message === exchange.message) this.route(exchange);
        else if (exchange.direction === 'received' && exchange.unparsed) {
          // It goes to the tab of the newest request, unless it names one.
          const relay = (exchange.owner as Relay | undefined) ?? [...this.relays].at(-1);
          relay?.stream.sendUnparsed(exchange.unparsed);
        }
      },
      onElicit: () => Promise.resolve({ action: 'cancel' }),
      onRenew: () => this.announceOnce(client),
      onStreamLost: () => this.announceChange(client),
      onClose: (error) => {
        this.opening = undefined;
        warn(`${explain(error)} The next request connects again.`);
        this.events.onEnd(error);
        this.announceOnce(client);
      },
    });
    this.hasFailed = false;
    if (!isModern(client.server.protocolVersion)) client.listen();
    if (this.hasOpened) this.announceChange(client, 'calls');
    this.hasOpened = true;
    return client;
  }

  /** Has the tabs read their lists, by which they also learn whether the server is there. */
  private announceChange({ server }: Client, audience?: 'calls'): void {
    const calls = [...this.relays].filter(({ request }) =>
      INTERACTIVE.includes(request.method ?? ''),
    );
    const streams = [...(audience ? [] : this.listeners), ...calls.map(({ stream }) => stream)];
    for (const list of LIST_GROUPS.filter((each) => each === 'tools' || server.capabilities[each]))
      for (const stream of streams)
        stream.send({ jsonrpc: '2.0', method: `notifications/${list}/list_changed` });
  }

  /** Reading a list starts the server again, so one that keeps failing must not be announced each time. */
  private announceOnce(client: Client): void {
    const isSteady = Date.now() - this.lastRestart > STEADY_MILLISECONDS;
    this.lastRestart = Date.now();
    this.announceChange(client, isSteady ? undefined : 'calls');
  }

  private async forward(relay: Relay): Promise<JsonObject> {
    const { method = '' } = relay.request;
    // A tab that connects after a failure must not be told of the server as it was.
    if (this.hasFailed && HANDSHAKES.includes(method)) {
      this.hasFailed = false;
      this.opening = undefined;
    }
    const client = await this.connect();
    const { protocolVersion, capabilities, info, instructions } = client.server;
    const params = asObject(relay.request.params);
    const asksModern = `${MCP}protocolVersion` in asObject(params._meta);
    if (asksModern !== isModern(protocolVersion)) {
      const message = `The server speaks ${protocolVersion}`;
      throw rpcError(
        method === 'server/discover'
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
    const options: RequestOptions = { owner: relay, signal: relay.stream.signal, timeout: 0 };
    if (asObject(params._meta).progressToken !== undefined) options.onProgress = () => {};
    if (INTERACTIVE.includes(method)) {
      options.onLog = () => {};
      options.onElicit = (question, signal) => this.ask(relay.stream, question, signal);
    }
    return client.request(method, params, options);
  }

  private async ask(stream: TabStream, params: JsonObject, signal: AbortSignal) {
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
    if (direction === 'sent' || !method || id !== undefined || method === 'notifications/cancelled')
      return;
    let params = asObject(message.params);
    const subscription = asObject(params._meta)[SUBSCRIPTION];
    if (subscription !== undefined) {
      relay = [...this.relays].find(({ sharedId }) => sharedId === subscription);
      params = withSubscription(params, relay?.request.id);
    } else if (method === 'notifications/progress') {
      params = { ...params, progressToken: asObject(relay?.request.params?._meta).progressToken };
    } else if (!relay || method.endsWith('/list_changed')) {
      return this.listeners.forEach((listener) => listener.send(message));
    }
    relay?.stream.send({ ...message, params });
  }
}

function withSubscription(body: JsonObject, id: Message['id']): JsonObject {
  const meta = asObject(body._meta);
  return SUBSCRIPTION in meta ? { ...body, _meta: { ...meta, [SUBSCRIPTION]: id } } : body;
}
