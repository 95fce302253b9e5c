import { trim } from '../../base/arrays.js';
import { ignore } from '../../base/async.js';
import { detailsOf, hasCode, toError } from '../../base/errors.js';
import { Observable } from '../../base/observable.js';
import { asText, sameJson } from '../../base/values.js';
import { Client } from '../../protocol/client/client.js';
import type { Listing, ListItems, ListName } from '../../protocol/client/lists.js';
import type { ExchangeListener } from '../../protocol/client/rpc.js';
import { METHOD_NOT_FOUND } from '../../protocol/errors.js';
import { plainHeaders, type Challenge } from '../../protocol/transports/http.js';
import type { Exchange, HeaderMap, ServerDescription, Transport } from '../../protocol/types.js';
import { MCP } from '../../protocol/versions.js';
import type { ConnectionConfig } from './config.js';
import { Credentials } from './credentials.js';

export type Status = 'idle' | 'connecting' | 'ready' | 'unauthorized' | 'failed';

export interface ConnectionState {
  status: Status;
  server?: ServerDescription;
  lists: { [List in ListName]?: Listing<ListItems[List]> };
  /** Why the connection failed. While it is ready: why a list or a sign-in did. */
  error?: Error;
  /** True where a snapshot answers in place of the server. */
  recorded?: boolean;
  /** Set while the server wants credentials, to connect or for a call. */
  challenge?: Challenge;
  /** Set while a sign-in is under way. */
  signIn?: { link?: string; cancel(): void };
  /** True while a list is being read again. */
  refreshing?: boolean;
  /** How often each subscribed resource has changed. */
  subscriptions?: ReadonlyMap<string, number>;
}

export interface Member {
  readonly config: ConnectionConfig;
  onExchange: ExchangeListener;
}

const LOG_LIMITS = { count: 1000, size: 32 * 2 ** 20 };
const STEADY_MILLISECONDS = 10_000;
const LISTS: Record<string, ListName[] | undefined> = {
  tools: ['tools'],
  prompts: ['prompts'],
  resources: ['resources', 'resourceTemplates'],
};

/** True where a request did not run, and may be sent again once there are credentials. */
export const needsCredentials = (error: unknown): boolean =>
  !detailsOf(error).mayHaveRun &&
  (hasCode(error, 'unauthorized') || detailsOf(error).status === 401);

/** One server's client, lists and log. Playgrounds with the same config share it. */
export class Connection extends Observable<ConnectionState> {
  client?: Client;
  readonly credentials: Credentials;
  readonly log: Exchange[] = [];
  /** How many entries the log has dropped. */
  dropped = 0;
  /** The playgrounds that use the connection. */
  readonly members = new Set<Member>();
  private reopened = 0;
  private sentHeaders?: unknown;
  /** The list whose failure is on show. */
  private failedList?: ListName;
  private attempt = new AbortController();
  /** The lists being read, each with whether it has changed again since. */
  private readonly reading = new Map<ListName, boolean>();

  constructor(public config: ConnectionConfig) {
    super({ status: 'idle', lists: {} });
    this.credentials = new Credentials(config.url ?? '', config);
  }

  /** Connects afresh. The state tells how it went. */
  async connect(): Promise<void> {
    this.close();
    const { signal } = (this.attempt = new AbortController());
    const { url, snapshot, transport } = this.config;
    this.update({
      status: 'connecting',
      error: undefined,
      challenge: undefined,
      recorded: false,
      refreshing: false,
      subscriptions: undefined,
    });
    const replay = async () => {
      const { openSnapshot } = await import('../../protocol/snapshot/replay.js');
      await this.open(
        await openSnapshot(snapshot ?? '', signal, this.config.timeout),
        signal,
        true,
      );
    };
    try {
      const endpoint = url ?? transport;
      await (endpoint ? this.open(endpoint, signal) : replay());
    } catch (thrown) {
      const error = await this.explain(thrown, signal);
      if (signal.aborted) return;
      this.client?.close();
      const unauthorized = needsCredentials(error);
      if (url && snapshot && !unauthorized && (await replay().then(() => true, ignore))) return;
      if (!signal.aborted)
        this.update({ status: unauthorized ? 'unauthorized' : 'failed', error, lists: {} });
    }
  }

  close(): void {
    this.attempt.abort();
    this.state.signIn?.cancel();
    this.client?.close();
    this.reading.clear();
  }

  /** A page that makes a new `headers` function on each render must not cause a retry with each. */
  async retryWithNewHeaders(): Promise<void> {
    if (!this.state.error || this.state.status === 'ready') return;
    const headers = await this.pageHeaders();
    if (this.state.error && this.members.size && !sameJson(headers, this.sentHeaders))
      await this.connect();
  }

  /** Finds the cause of a failure, and offers a sign-in if that is what it needs. */
  async explain(thrown: unknown, signal = this.attempt.signal): Promise<Error> {
    const error = toError(thrown);
    if (!this.config.url || this.state.recorded || signal.aborted) return error;
    try {
      const { explain } = await import('./explain.js');
      const { config, client, state } = this;
      const { cause, challenge } = await explain(
        error,
        config,
        client?.route,
        state.status === 'ready',
        signal,
      );
      if (challenge && !config.apiKeyHeader) await this.credentials.prepareSignIn();
      if (challenge && !signal.aborted) this.update({ challenge });
      return cause;
    } catch {
      return error; // Offline, the code does not load either, and the plain error still stands.
    }
  }

  /** Public for the code that loads on demand: sign-in, diagnosis and subscriptions. */
  override update(change: Partial<ConnectionState>): void {
    super.update(change);
  }

  /** Reads a list again. Changes announced meanwhile cost one more read, however many they are. */
  async refresh(list: ListName): Promise<void> {
    const { client, reading } = this;
    const { signal } = this.attempt;
    if (!client) return;
    const underWay = reading.has(list);
    reading.set(list, underWay);
    if (underWay) return;
    this.update({ refreshing: true });
    let outcome: Partial<ConnectionState> = {};
    try {
      const listing = await client.list(list);
      outcome = { lists: { ...this.state.lists, [list]: listing } };
    } catch (error) {
      if (detailsOf(error).rpc?.code !== METHOD_NOT_FOUND)
        outcome = { error: await this.explain(error, signal) };
    }
    if (signal.aborted) return;
    const changedAgain = reading.get(list);
    reading.delete(list);
    if (outcome.error) this.failedList = list;
    else if (this.failedList === list) this.failedList = outcome.error = undefined;
    if (changedAgain) void this.refresh(list);
    this.update({ ...outcome, refreshing: reading.size > 0 });
  }

  private async pageHeaders(): Promise<HeaderMap> {
    const { headers } = this.config;
    return plainHeaders(typeof headers === 'function' ? await headers() : headers);
  }

  /** Proxies cut an idle HTTP+SSE stream, which ends its session. Only a second cut soon after is a failure. */
  private reopen(error: Error): void {
    if (Date.now() - this.reopened < STEADY_MILLISECONDS)
      return this.update({ status: 'failed', error, lists: {} });
    this.reopened = Date.now();
    void this.connect();
  }

  private async open(
    endpoint: string | Transport,
    signal: AbortSignal,
    recorded = false,
  ): Promise<void> {
    signal.throwIfAborted();
    const isRemote = typeof endpoint === 'string';
    const { credentials, protocol, timeout } = this.config;
    const client = (this.client = new Client({
      endpoint,
      credentials,
      timeout,
      protocol: isRemote ? protocol : undefined,
      auth: this.credentials,
      // Looked up for each request, since the page may replace either function.
      headers: async () => (this.sentHeaders = await this.pageHeaders()),
      fetch: (url, init) => (this.config.fetch ?? fetch)(url, init),
      extensions: { [`${MCP}ui`]: { mimeTypes: ['text/html;profile=mcp-app'] } },
      onElicit: () => Promise.resolve({ action: 'cancel' }),
      onExchange: (exchange, message) => this.record(exchange, message),
      onNotification: (method, params) => this.notice(method, asText(params.uri)),
      onClose: (error) => this.reopen(error),
    }));
    const server = await client.connect();
    const { capabilities } = server;
    for (const group of ['prompts', 'resources']) if (capabilities[group]) this.refreshGroup(group);
    // The smallest servers declare nothing, and still have tools.
    const tools = await client.list('tools').catch((error: unknown) => {
      if (
        capabilities.tools ||
        !detailsOf(error).rpc ||
        !(capabilities.prompts ?? capabilities.resources)
      )
        throw error;
      return { items: [], skipped: [] };
    });
    signal.throwIfAborted();
    this.update({ status: 'ready', server, recorded, lists: { ...this.state.lists, tools } });
    client.listen();
  }

  private refreshGroup(group: string): void {
    for (const list of LISTS[group] ?? []) void this.refresh(list);
  }

  private notice(method: string, uri: string): void {
    const [, group = '', event] = method.split('/');
    if (event === 'list_changed' && Object.hasOwn(LISTS, group)) this.refreshGroup(group);
    const changes = this.state.subscriptions?.get(uri);
    if (event === 'updated' && changes !== undefined) {
      this.update({ subscriptions: new Map(this.state.subscriptions).set(uri, changes + 1) });
    }
  }

  private readonly record: ExchangeListener = (exchange, message) => {
    if (message === exchange.message) this.log.push(exchange);
    // In a flood of small messages, trimming in batches keeps the cost for each one constant.
    if (exchange.size > 2000 || this.log.length % 50 === 0)
      this.dropped += trim(this.log, LOG_LIMITS);
    for (const member of this.members) member.onExchange(exchange, message);
  };
}
