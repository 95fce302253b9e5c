import { abortable, childController, ignore } from '../../base/async.js';
import { detailsOf, hasCode, type McpError } from '../../base/errors.js';
import type { Secrets } from '../../base/secrets.js';
import { asArray, asObject, asText, valueAt, type JsonObject } from '../../base/values.js';
import {
  HEADER_MISMATCH,
  perhapsRan,
  protocolError,
  UNSUPPORTED_VERSION,
  URL_ELICITATION_REQUIRED,
} from '../errors.js';
import type {
  CallToolResult,
  GetPromptResult,
  ReadResourceResult,
  RequestOptions,
  ServerDescription,
  Tool,
} from '../types.js';
import { keepListening } from './listen.js';
import { listMethod, readList, type Listing, type ListItems, type ListName } from './lists.js';
import { headerParameters } from './mirrored-headers.js';
import { isTransient, withRetries } from './retry.js';
import { Session, supportedVersions, type ClientOptions } from './session.js';

const READ = /\/(list|read|get|complete|result)$/;
const UNANSWERED = [
  'noAnswer',
  'timeout',
  'unreachable',
  'closed',
  'tooLarge',
  'tooDeep',
  'notMcp',
  'unreadableAnswer',
  'wrongId',
] as const;

/** An MCP client for every revision from 2024-11-05 to 2026-07-28. It needs no DOM. */
export class Client {
  private readonly session: Session;
  private tools: readonly Tool[] = [];
  private opening?: Promise<void>;
  private renewal?: Promise<void>;
  private listening?: AbortController;
  private readonly subscriptions = new Set<string>();

  constructor(private readonly options: ClientOptions) {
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

  async listTools(options?: RequestOptions): Promise<Tool[]> {
    return (await this.list('tools', options)).items;
  }

  /** Sends the call once, and again only where the answer shows that it did not run. */
  async callTool(
    name: string,
    args: JsonObject = {},
    options?: RequestOptions,
  ): Promise<CallToolResult> {
    await abortable(this.connect(), options?.signal);
    // Past this line, a closed connection no longer shows that the call was not sent.
    this.session.rpc.signal.throwIfAborted();
    const asTask =
      !this.session.modern &&
      valueAt(this.server.capabilities, ['tasks', 'requests', 'tools', 'call']) &&
      valueAt(this.tool(name), ['execution', 'taskSupport']) === 'required';
    const params = { name, arguments: args, ...(asTask ? { task: {} } : {}) };
    try {
      return (await this.interact('tools/call', params, options)) as CallToolResult;
    } catch (error) {
      const unknownOutcome = hasCode(error, ...UNANSWERED) || (detailsOf(error).status ?? 0) >= 500;
      throw unknownOutcome ? perhapsRan(error as McpError) : error;
    }
  }

  async readResource(uri: string, options?: RequestOptions): Promise<ReadResourceResult> {
    return (await this.interact('resources/read', { uri }, options)) as ReadResourceResult;
  }

  async getPrompt(
    name: string,
    args: JsonObject = {},
    options?: RequestOptions,
  ): Promise<GetPromptResult> {
    return (await this.interact(
      'prompts/get',
      { name, arguments: args },
      options,
    )) as GetPromptResult;
  }

  /** Suggestions for an argument of a prompt or a resource template. */
  async complete(params: JsonObject, options?: RequestOptions): Promise<string[]> {
    const { completion } = await this.request('completion/complete', params, options);
    return asArray(asObject(completion).values).map(asText);
  }

  /** Opens the stream on which the server announces changes. They arrive at `onNotification`. */
  listen(): void {
    this.listening?.abort();
    const { signal } = (this.listening = childController(this.session.rpc.signal));
    void keepListening(this.session, [...this.subscriptions], signal, this.options);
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

  private tool(name: unknown): Tool | undefined {
    return this.tools.find((tool) => tool.name === name);
  }

  /** Each refusal that shows that the request did not run gets its remedy once. */
  private async sendUntilAccepted(method: string, params: JsonObject, options: RequestOptions) {
    const met = new Set<unknown>();
    const isCall = method === 'tools/call';
    for (;;) {
      if (this.renewal) await abortable(this.renewal, options.signal);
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
          this.session.isRefusalOf(sessionId, error),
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

  /** A request that the server may answer with questions or a task. */
  private async interact(
    method: string,
    params: JsonObject,
    given: RequestOptions = {},
  ): Promise<JsonObject> {
    await abortable(this.connect(), given.signal);
    const control = childController(this.session.rpc.signal, given.signal);
    const options = { ...given, signal: control.signal };
    const call = {
      options,
      modern: this.session.modern,
      elicit: options.onElicit ?? this.options.onElicit,
      resend: (more: JsonObject) => this.request(method, { ...params, ...more }, options),
      request: this.request.bind(this),
    };
    try {
      const result = await call.resend({});
      const finished = call.modern
        ? (result.resultType ?? 'complete') === 'complete'
        : !(params.task && result.task);
      return finished ? result : await (await import('./continuations.js')).carryOn(result, call);
    } catch (error) {
      const { rpc } = detailsOf(error);
      if (rpc?.code === URL_ELICITATION_REQUIRED)
        await (await import('./continuations.js')).offerUrls(rpc, call);
      throw error;
    } finally {
      control.abort();
    }
  }
}
