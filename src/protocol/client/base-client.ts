import { abortable, childController, ignore } from '../../base/async.js';
import { detailsOf } from '../../base/errors.js';
import type { Secrets } from '../../base/secrets.js';
import type { JsonObject } from '../../base/values.js';
import { HEADER_MISMATCH, protocolError, UNSUPPORTED_VERSION } from '../errors.js';
import type { RequestOptions, ServerDescription, Tool } from '../types.js';
import { refusesSession } from './expiry.js';
import { keepListening } from './listen.js';
import { listMethod, readList, type Listing, type ListItems, type ListName } from './lists.js';
import { headerParameters } from './mirrored-headers.js';
import { isTransient, withRetries } from './retry.js';
import { Session, supportedVersions, type ClientOptions } from './session.js';
import { within } from './within.js';

const READ = /\/(list|read|get|complete|result)$/;
// Some servers and proxies hold back a stream's headers until its first event.
const STREAM_WAIT_SECONDS = 1;

/** Connects, lists, listens and sends requests. It is all of a `Client` that a list needs. */
export class BaseClient {
  /** @internal */
  readonly session: Session;
  /** @internal */
  readonly options: ClientOptions;
  private tools: readonly Tool[] = [];
  private opening?: Promise<void>;
  private renewal?: Promise<void>;
  private streamOpening?: Promise<void>;
  private listening?: AbortController;
  private readonly subscriptions = new Set<string>();

  constructor(options: ClientOptions) {
    this.options = options;
    this.session = new Session(options);
  }

  get server(): ServerDescription {
    return this.session.server;
  }

  /** The credentials and passwords that this client has sent. */
  get secrets(): Secrets {
    return this.session.secrets;
  }

  /** How the server is reached, for code that repeats a request outside this client. */
  get route(): { url?: string; hasSession: boolean } {
    const { http } = this.session;
    return { url: http?.endpoint.url, hasSession: Boolean(http?.sessionId) };
  }

  /** Finds the server's era and opens the session. Every request does this first. */
  async connect(): Promise<ServerDescription> {
    await (this.opening ??= this.session.open().catch((error: unknown) => {
      this.opening = undefined;
      throw error;
    }));
    return this.server;
  }

  /** Fails every open request, and ends the streams and the session. */
  close(): void {
    this.session.close();
  }

  async list<List extends ListName>(
    list: List,
    options?: RequestOptions,
  ): Promise<Listing<ListItems[List]>> {
    await abortable(this.connect(), options?.signal);
    const { session } = this;
    const isTools = list === 'tools';
    const readPage = async (params: JsonObject) => {
      const early = isTools && session.takeEarlyTools();
      return (
        (early && (await abortable(early, options?.signal))) ||
        this.request(listMethod(list), params, options)
      );
    };
    const mirrors = isTools && session.modern && session.http;
    const listing = await readList(
      list,
      readPage,
      mirrors ? (tool) => headerParameters(tool.inputSchema) : undefined,
    );
    if (isTools) this.tools = listing.items as Tool[];
    return listing;
  }

  /** Opens the stream on which the server announces changes. They arrive at `onNotification`. */
  listen(): void {
    this.listening?.abort();
    const { signal } = (this.listening = childController(this.session.rpc.signal));
    const { session, subscriptions, options } = this;
    const answered = new Promise<void>((resolve) => {
      void keepListening(session, [...subscriptions], signal, options, resolve).then(resolve);
    });
    // A session's server may ask its questions on that stream, and drops them while there is none.
    if (session.http?.sessionId)
      this.streamOpening = within(STREAM_WAIT_SECONDS, answered, signal).catch(ignore);
  }

  /** Starts or stops `notifications/resources/updated` for a resource. */
  async subscribe(uri: string, wanted = true): Promise<void> {
    await this.connect();
    const { modern } = this.session;
    if (!modern) await this.request(`resources/${wanted ? '' : 'un'}subscribe`, { uri });
    if (wanted) this.subscriptions.add(uri);
    else this.subscriptions.delete(uri);
    if (modern || !this.listening) this.listen();
  }

  /** Any request. One that only reads is retried up to three times. */
  async request(
    method: string,
    params: JsonObject = {},
    options: RequestOptions = {},
  ): Promise<JsonObject> {
    await abortable(this.connect(), options.signal);
    const send = () => this.sendUntilAccepted(method, params, options);
    return READ.test(method) ? withRetries(send, isTransient, options.signal) : send();
  }

  /** The tool of that name, as it was last listed. @internal */
  tool(name: unknown): Tool | undefined {
    return this.tools.find((tool) => tool.name === name);
  }

  /** Each refusal that shows that the request did not run gets its remedy once. */
  private async sendUntilAccepted(method: string, params: JsonObject, options: RequestOptions) {
    const met = new Set<unknown>();
    const isCall = method === 'tools/call';
    for (;;) {
      if (this.renewal) await abortable(this.renewal, options.signal);
      if (this.streamOpening && !method.endsWith('/list'))
        await abortable(this.streamOpening, options.signal);
      const sessionId = this.session.http?.sessionId;
      try {
        return await this.session.send(
          method,
          params,
          options,
          isCall && this.tool(params.name)?.inputSchema,
        );
      } catch (error) {
        const isExpired = await abortable(
          refusesSession(this.session, sessionId, error),
          options.signal,
        );
        const cause = isExpired ? 'sessionExpired' : detailsOf(error).rpc?.code;
        if (met.has(cause))
          throw isExpired
            ? protocolError('sessionExpired', {}, { status: detailsOf(error).status })
            : error;
        met.add(cause);
        if (cause === 'sessionExpired') {
          if (sessionId === this.session.http?.sessionId) this.renewal ??= this.renew();
        } else if (cause === HEADER_MISMATCH && isCall && this.session.modern) {
          await this.list('tools', { signal: options.signal });
          this.options.onNotification?.('notifications/tools/list_changed', {});
        } else if (cause === UNSUPPORTED_VERSION && supportedVersions(error)?.length) {
          this.renewal ??= this.renew(true);
        } else {
          throw error;
        }
      }
    }
  }

  private async renew(renegotiate = false): Promise<void> {
    const { session } = this;
    try {
      await (renegotiate ? session.open() : session.initialize(this.server.protocolVersion));
    } finally {
      this.renewal = undefined;
    }
    if (this.listening) this.listen();
    this.options.onRenew?.();
    if (session.modern) return;
    for (const uri of this.subscriptions) this.subscribe(uri).catch(ignore);
  }
}
