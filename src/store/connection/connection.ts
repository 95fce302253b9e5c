import { ignore } from '../../base/async.js';
import { detailsOf, hasCode, toError } from '../../base/errors.js';
import { Observable } from '../../base/observable.js';
import { asObject, sameJson, type JsonObject } from '../../base/values.js';
import { BaseClient } from '../../protocol/client/base-client.js';
import type { Listing, ListName } from '../../protocol/client/lists.js';
import type { ExchangeListener } from '../../protocol/client/recorder.js';
import { suggestsOutage } from '../../protocol/errors.js';
import type { Transport } from '../../protocol/types.js';
import { EXTENSIONS } from '../../protocol/versions.js';
import { pageHeaders, type ConnectionConfig } from './config.js';
import { Credentials } from './credentials.js';
import { ListReader } from './lists.js';
import { ExchangeLog } from './log.js';
import type { ConnectionState, Recording } from './state.js';

export interface ConnectionUser {
  readonly config: ConnectionConfig;
  onExchange: ExchangeListener;
}

const STEADY_MILLISECONDS = 10_000;

/** True where a request did not run, and may be sent again once there are credentials. */
export const needsCredentials = (error: unknown): boolean =>
  !detailsOf(error).mayHaveRun &&
  (hasCode(error, 'unauthorized') || detailsOf(error).status === 401);

/** One server's client, lists and log. Playgrounds with the same config share it. */
export class Connection extends Observable<ConnectionState> {
  client?: BaseClient;
  readonly credentials: Credentials;
  log = new ExchangeLog();
  /** The playgrounds that use the connection. */
  readonly users = new Set<ConnectionUser>();
  /** Set once a resource is watched. */
  onNotification?: (method: string, params: JsonObject) => void;
  private lists?: ListReader;
  private recording?: Promise<Recording>;
  private reopened = 0;
  private sentHeaders?: unknown;
  /** The list whose failure is on show. */
  private failedList?: ListName;
  private attempt = new AbortController();
  private signingIn?: AbortController;

  constructor(public config: ConnectionConfig) {
    super({ status: 'idle', lists: {} });
    this.credentials = new Credentials(config.url ?? '', config, () => this.update());
  }

  /** Connects afresh. The state tells how it went. */
  async connect(): Promise<void> {
    const signal = this.begin();
    const endpoint = this.config.url ?? this.config.transport;
    // The reader loses nothing while the server answers, so only the page's author is told.
    if (endpoint && this.config.snapshot) this.loadRecording().catch(console.warn);
    try {
      await this.open(endpoint ?? (await this.loadRecording()), signal, !endpoint);
    } catch (thrown) {
      const error = await this.findCause(thrown, signal);
      if (signal.aborted) return;
      this.client?.close();
      this.lists = undefined;
      if (needsCredentials(error)) this.update({ status: 'unauthorized', error, lists: {} });
      else await this.fail(error, signal);
    }
  }

  close(): void {
    this.attempt.abort();
    this.cancelSignIn();
    this.client?.close();
    this.lists = undefined;
  }

  /** Forgets all that the server has answered, and connects afresh. */
  async reset(): Promise<void> {
    this.close();
    this.log = new ExchangeLog();
    this.stage({ description: undefined, lists: {} });
    await this.connect();
  }

  /** A page that makes a new `headers` function on each render must not cause a retry with each. */
  async retryWithNewHeaders(): Promise<void> {
    if (!this.state.error || this.state.status === 'ready') return;
    const headers = await pageHeaders(this.config);
    if (this.state.error && this.users.size && !sameJson(headers, this.sentHeaders))
      await this.connect();
  }

  /** Finds why a request failed, and whether the server is still there. */
  explain(error: unknown): Promise<Error> {
    if (suggestsOutage(error) && this.isLive) this.lists?.refreshAll();
    return this.findCause(error, this.attempt.signal);
  }

  /** Reads every list again. */
  refresh(): void {
    if (this.isLive && this.state.error && !this.state.challenge) this.update({ error: undefined });
    for (const list of this.lists?.offered ?? []) void this.lists?.refresh(list);
  }

  /** Reads the lists that have expired. Call it when the reader does something. */
  revalidate(): void {
    if (this.isLive && !this.state.challenge) this.lists?.revalidate();
  }

  /** Marks a sign-in as under way. The signal aborts if it is cancelled. */
  beginSignIn(): AbortSignal {
    const { signal } = (this.signingIn = new AbortController());
    this.showSignIn({});
    return signal;
  }

  cancelSignIn(): void {
    if (!this.state.signIn) return;
    this.signingIn?.abort();
    this.showSignIn(undefined);
  }

  /** Shows a sign-in that is under way, or why one has failed. */
  showSignIn(signIn: ConnectionState['signIn'], error = this.state.error): void {
    this.update({ signIn, error });
  }

  /** Goes on with the credentials that the reader has just given. */
  useCredentials(): void {
    if (!this.isLive) return void this.connect();
    // A call may be waiting to go on, so the session stays.
    this.update({ challenge: undefined, error: undefined });
    this.refresh();
  }

  /** Shows which resources are watched, or why one is not. */
  showSubscriptions(
    subscriptions: ConnectionState['subscriptions'],
    error = this.state.error,
  ): void {
    this.update({ subscriptions, error });
  }

  private get isLive(): boolean {
    return Boolean(this.config.url) && this.state.status === 'ready' && !this.state.recorded;
  }

  private begin(): AbortSignal {
    this.close();
    const { signal } = (this.attempt = new AbortController());
    this.update({
      status: 'connecting',
      error: undefined,
      challenge: undefined,
      recorded: false,
      refreshing: false,
      subscriptions: undefined,
    });
    return signal;
  }

  /** Reads the snapshot once, or again after a failure. */
  private async loadRecording(): Promise<Transport> {
    const { snapshot = '', timeout } = this.config;
    const load = async () => {
      const request = fetch(snapshot);
      request.catch(ignore); // The code that reads it reports that.
      return (await import('./recording.js')).loadRecording(snapshot, timeout, request);
    };
    try {
      const recording = await (this.recording ??= load());
      if (!this.state.recording) this.update({ recording });
      return recording.transport;
    } catch (error) {
      this.recording = undefined;
      throw error;
    }
  }

  /** The server cannot be used. Its snapshot stands in, if there is one. */
  private async fail(error: Error, signal: AbortSignal): Promise<void> {
    const { url, snapshot } = this.config;
    const recording = url && snapshot && (await this.loadRecording().catch(ignore));
    if (signal.aborted) return;
    if (!recording) return this.update({ status: 'failed', error });
    const replay = this.begin();
    await this.open(recording, replay, true).catch(() => this.stage({ status: 'failed' }));
    if (!replay.aborted) this.update({ error });
  }

  /** Finds the cause of a failure, and offers a sign-in if that is what it needs. */
  private async findCause(thrown: unknown, signal: AbortSignal): Promise<Error> {
    const error = toError(thrown);
    if (!this.config.url || this.state.recorded || signal.aborted) return error;
    try {
      const { explain } = await import('./explain.js');
      const { config, client, isLive } = this;
      const { cause, challenge } = await explain(error, config, client, isLive, signal);
      if (challenge && !config.apiKeyHeader) await this.credentials.prepareSignIn();
      if (challenge && !signal.aborted) this.update({ challenge });
      return cause;
    } catch {
      return error; // Offline, the code does not load either, and the plain error still stands.
    }
  }

  /** Proxies cut an idle HTTP+SSE stream, which ends its session. Only a second cut soon after is a failure. */
  private reopen(error: Error, signal: AbortSignal): void {
    const isSteady = Date.now() - this.reopened > STEADY_MILLISECONDS;
    this.reopened = Date.now();
    void (isSteady ? this.connect() : this.fail(error, signal));
  }

  private async open(endpoint: string | Transport, signal: AbortSignal, recorded: boolean) {
    signal.throwIfAborted();
    const { credentials, protocol, timeout } = this.config;
    const client = (this.client = new BaseClient({
      endpoint,
      credentials,
      timeout,
      protocol: typeof endpoint === 'string' ? protocol : undefined,
      auth: this.credentials,
      // Looked up for each request, since the page may replace either function.
      headers: async () => (this.sentHeaders = await pageHeaders(this.config)),
      fetch: (url, init) => (this.config.fetch ?? fetch)(url, init),
      extensions: EXTENSIONS,
      onElicit: () => Promise.resolve({ action: 'cancel' }),
      onExchange: (exchange, message) => {
        log.record(exchange);
        for (const user of this.users) user.onExchange(exchange, message);
      },
      onNotification: (method, params) => this.notice(method, params, lists),
      onRenew: () => lists.invalidate(),
      onGap: () => lists.invalidate(),
      onStreamLost: () => lists.refreshAll(),
      onClose: (error) => this.reopen(error, signal),
    }));
    const { log } = this;
    const lists: ListReader = (this.lists = new ListReader(client, signal, {
      onListing: (list, listing) => this.takeListing(list, listing),
      onFailure: (list, error) => this.takeFailure(list, error, signal),
      onBusy: (refreshing) => this.update({ refreshing }),
    }));
    const description = await client.connect();
    lists.refreshAll((list) => list !== 'tools');
    const tools = await lists.read('tools');
    signal.throwIfAborted();
    this.update({
      status: 'ready',
      description,
      recorded,
      lists: { ...lists.stillOffered(this.state.lists), tools },
    });
    client.listen();
  }

  private takeListing(list: ListName, listing: Listing<unknown>): void {
    const { status, lists } = this.state;
    if (!sameJson(lists[list], listing)) this.stage({ lists: { ...lists, [list]: listing } });
    // A renewed session may be that of a newer server.
    if (status !== 'connecting') this.stage({ description: this.client?.server });
    const isBack = status === 'failed' && list === 'tools';
    if (isBack) this.stage({ status: 'ready' });
    if (isBack || (this.failedList === list && status === 'ready')) {
      this.failedList = undefined;
      this.stage({ error: undefined });
    }
  }

  /** Every server is asked for its tools, so that list tells whether the server is there. */
  private async takeFailure(list: ListName, thrown: unknown, signal: AbortSignal): Promise<void> {
    const isOutage = suggestsOutage(thrown) && Boolean(this.config.url);
    if (this.state.status === 'failed' || hasCode(thrown, 'closed')) return;
    if (isOutage && list !== 'tools') {
      await this.until(() => !this.lists?.isReading('tools'), signal).catch(ignore);
      if (this.state.status !== 'connecting' && !this.isLive) return;
    }
    const error = await this.findCause(thrown, signal);
    if (signal.aborted) return;
    if (isOutage && list === 'tools' && !needsCredentials(error)) return this.fail(error, signal);
    this.failedList = list;
    this.stage({ error });
  }

  private notice(method: string, params: JsonObject, lists: ListReader): void {
    const [, group = '', event] = method.split('/');
    if (event === 'list_changed') lists.refreshGroup(group);
    if (event === 'acknowledged') {
      lists.acknowledged = asObject(params.notifications);
      if (this.state.status === 'failed') lists.refreshAll();
    }
    this.onNotification?.(method, params);
  }
}
