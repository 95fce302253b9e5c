import { ignore } from '../../base/async.js';
import { detailsOf, hasCode } from '../../base/errors.js';
import { Secrets } from '../../base/secrets.js';
import { asArray, asObject, asText, type JsonObject } from '../../base/values.js';
import {
  HEADER_MISMATCH,
  MISSING_CAPABILITY,
  protocolError,
  UNSUPPORTED_VERSION,
} from '../errors.js';
import { HttpEndpoint, type HttpOptions } from '../transports/http.js';
import { StreamableHttp } from '../transports/streamable-http.js';
import type { RequestOptions, ServerDescription, Transport } from '../types.js';
import {
  CLIENT_INFO,
  isModern,
  LEGACY_VERSIONS,
  MCP,
  MODERN_VERSIONS,
  VERSIONS,
} from '../versions.js';
import { mirroredHeaders } from './mirrored-headers.js';
import { isBusy, withRetries } from './retry.js';
import { Rpc, type RpcOptions } from './rpc.js';
import { within } from './within.js';

export interface ClientOptions extends HttpOptions, RpcOptions {
  /** Called when the stream of notifications was closed for a while, so that some may be missed. */
  onGap?: () => void;
  /** Called when that stream cannot be opened again. The server or the session may be gone. */
  onStreamLost?: () => void;
  /** Called after a session that the server had ended was replaced. Its lists may have changed. */
  onRenew?: () => void;
  /** The endpoint's absolute URL, or a transport of your own. */
  endpoint: string | URL | Transport;
  /** Pins a protocol version. By default it is found. */
  protocol?: string;
  /** Seconds of silence before a request fails. The default is 60. */
  timeout?: number;
  /** Further extensions to declare, by identifier. */
  extensions?: JsonObject;
  /** @internal Remembers the secrets that are sent, and masks their echoes. */
  secrets?: Secrets;
}

// An older server on a shared channel may meet the probe with silence.
const SHARED_CHANNEL_PROBE_SECONDS = 3;
const EARLY_TOOLS_MILLISECONDS = 1000;

/** Finds out which era and transport a server speaks, and words each request for it. */
export class Session {
  rpc: Rpc;
  readonly secrets: Secrets;
  /** Set while the transport is Streamable HTTP. */
  http?: StreamableHttp;
  server: ServerDescription = { protocolVersion: '', info: {}, capabilities: {}, instructions: '' };
  /** The first page of tools, asked for beside the probe to save a round trip. */
  private earlyTools?: { page: Promise<JsonObject | undefined>; until: number };
  private started?: Promise<void>;
  readonly timeout: number;

  constructor(private readonly options: ClientOptions) {
    const { endpoint } = options;
    this.secrets = options.secrets ?? new Secrets();
    const transport =
      typeof endpoint === 'string' || endpoint instanceof URL
        ? (this.http = new StreamableHttp(new HttpEndpoint(endpoint, options, this.secrets)))
        : endpoint;
    this.rpc = new Rpc(transport, options, this.secrets);
    this.timeout = options.timeout ?? 60;
  }

  get modern(): boolean {
    return isModern(this.server.protocolVersion);
  }

  async open(): Promise<void> {
    const pinned = this.options.protocol;
    if (pinned && !VERSIONS.includes(pinned)) throw this.versionError([pinned], VERSIONS);
    await (this.started ??= this.rpc.start());
    try {
      await this.negotiate(pinned ?? MODERN_VERSIONS[0], !pinned);
    } catch (error) {
      // A refusal that lists the server's versions gets one more try.
      const theirs = supportedVersions(error);
      if (!theirs) throw error;
      const shared = (pinned ? [pinned] : VERSIONS).find((version) => theirs.includes(version));
      if (!shared) throw this.versionError(theirs);
      await this.negotiate(shared, false).catch((again: unknown) => {
        throw supportedVersions(again) ? this.versionError(theirs) : again;
      });
    }
  }

  /** The early page serves one listing, and only one that follows the probe at once. */
  takeEarlyTools(): Promise<JsonObject | undefined> | undefined {
    const early = this.earlyTools;
    this.earlyTools = undefined;
    return early && Date.now() < early.until ? early.page : undefined;
  }

  /** Sends one request, once. */
  send(
    method: string,
    params: JsonObject,
    options: RequestOptions = {},
    inputSchema?: unknown,
  ): Promise<JsonObject> {
    options = { ...options, timeout: options.timeout ?? this.timeout };
    if (!this.modern) return this.rpc.request(method, params, options, { inputSchema });
    const _meta = {
      [`${MCP}protocolVersion`]: this.server.protocolVersion,
      [`${MCP}clientInfo`]: CLIENT_INFO,
      [`${MCP}clientCapabilities`]: this.capabilities(),
      // The Python SDK logs when asked to, without declaring `logging`.
      ...(options.onLog && { [`${MCP}logLevel`]: 'debug' }),
    };
    return this.rpc.request(method, { ...params, _meta }, options, {
      inputSchema,
      headers: mirroredHeaders(method, params, inputSchema),
    });
  }

  /** The older era's handshake. It also replaces an expired session. */
  async initialize(version: string): Promise<void> {
    const { rpc } = this;
    const params = {
      protocolVersion: version,
      capabilities: this.capabilities(false),
      clientInfo: CLIENT_INFO,
    };
    rpc.headers = {};
    rpc.announcesCancel = true;
    const result = await withRetries(
      () => rpc.request('initialize', params, { timeout: this.timeout }),
      isBusy,
      rpc.signal,
    );
    // The smallest servers name no version.
    const agreed = asText(result.protocolVersion) || version;
    if (
      !VERSIONS.includes(agreed) ||
      isModern(agreed) ||
      (this.options.protocol ?? agreed) !== agreed
    ) {
      throw this.versionError([agreed]);
    }
    this.describe(agreed, result, result.serverInfo);
    if (agreed >= '2025-06-18') rpc.headers = { 'MCP-Protocol-Version': agreed };
    const announce = () =>
      within(this.timeout || Infinity, rpc.notify('notifications/initialized'), rpc.signal);
    await announce().catch(async (error: unknown) => {
      // The server's CORS rules may not allow the version header. It has agreed on one anyway.
      if (!hasCode(error, 'unreachable')) return;
      rpc.headers = {};
      await announce().catch(ignore);
    });
  }

  close(): void {
    this.http?.endSession(this.rpc.headers);
    this.rpc.close();
  }

  private async negotiate(version: string, mayBeOlder: boolean): Promise<void> {
    if (isModern(version)) {
      try {
        return await this.discover(version);
      } catch (error) {
        if (!mayBeOlder || !this.suggestsOlderServer(error)) throw error;
        version = LEGACY_VERSIONS[0];
      }
    }
    try {
      await this.initialize(version);
    } catch (error) {
      const { status = 0 } = detailsOf(error);
      const refused = [400, 404, 405].includes(status) || hasCode(error, 'unreachable');
      if (!refused || supportedVersions(error) || !(await this.switchToHttpSse(error))) throw error;
      await this.initialize(version);
    }
  }

  private async discover(protocolVersion: string): Promise<void> {
    const { rpc, http } = this;
    this.server = { ...this.server, protocolVersion };
    rpc.headers = { 'MCP-Protocol-Version': protocolVersion };
    rpc.announcesCancel = false;
    const shared = Boolean(rpc.transport.start);
    const timeout = shared && !this.options.protocol ? SHARED_CHANNEL_PROBE_SECONDS : undefined;
    const probe = withRetries(
      () => this.send('server/discover', {}, { timeout }),
      isBusy,
      rpc.signal,
    );
    const page = http && this.send('tools/list', {}).catch(ignore);
    const result = await probe;
    const theirs = asArray(result.supportedVersions);
    if (!theirs.includes(protocolVersion)) {
      const rpcError = { code: UNSUPPORTED_VERSION, message: '', data: { supported: theirs } };
      throw this.versionError(theirs, undefined, theirs.length ? rpcError : undefined);
    }
    this.earlyTools = page && { page, until: Date.now() + EARLY_TOOLS_MILLISECONDS };
    rpc.announcesCancel = shared;
    this.describe(
      protocolVersion,
      result,
      asObject(result._meta)[`${MCP}serverInfo`] ?? result.serverInfo,
    );
  }

  /** In a browser, an older server's refusal at the CORS preflight is just a network error. */
  private suggestsOlderServer(error: unknown): boolean {
    const code = detailsOf(error).rpc?.code ?? 0;
    if ([HEADER_MISMATCH, MISSING_CAPABILITY, UNSUPPORTED_VERSION].includes(code) || isBusy(error))
      return false;
    if (hasCode(error, 'timeout')) return !this.http;
    return hasCode(
      error,
      'unreachable',
      'httpError',
      'rpcError',
      'notMcp',
      'noAnswer',
      'unreadableAnswer',
      'wrongId',
      'noSharedVersion',
    );
  }

  private async switchToHttpSse(refusal: unknown): Promise<boolean> {
    const { http } = this;
    // Offline, the code does not load either, and the refusal says more than that.
    const code = http && (await import('./sse-fallback.js').catch(ignore));
    const rpc =
      http && (await code?.openHttpSse(http.endpoint, this.options, refusal, this.rpc.signal));
    if (!rpc) return false;
    this.rpc = rpc;
    this.http = undefined;
    return true;
  }

  private describe(protocolVersion: string, result: JsonObject, info: unknown): void {
    const capabilities = asObject(result.capabilities);
    this.server = {
      protocolVersion,
      capabilities,
      info: asObject(info),
      instructions: asText(result.instructions),
    };
  }

  private capabilities(modern = true): JsonObject {
    const { onElicit, extensions } = this.options;
    return {
      ...(onElicit && { elicitation: { form: {}, url: {} } }),
      extensions: modern ? { [`${MCP}tasks`]: {}, ...extensions } : extensions,
    };
  }

  private versionError(
    theirs: unknown[],
    ours?: readonly string[],
    rpc?: { code: number; message: string },
  ) {
    const offered = ours ?? (this.options.protocol ? [this.options.protocol] : VERSIONS);
    return protocolError(
      'noSharedVersion',
      { theirs: theirs.map(asText).join(', '), ours: offered.join(', ') },
      { rpc },
    );
  }
}

/** The versions that an "unsupported version" error lists. */
export function supportedVersions(error: unknown): unknown[] | undefined {
  const { rpc } = detailsOf(error);
  return rpc?.code === UNSUPPORTED_VERSION ? asArray(asObject(rpc.data).supported) : undefined;
}
