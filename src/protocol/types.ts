import type { RpcError } from '../base/errors.js';
import type { Secrets } from '../base/secrets.js';
import type { JsonObject } from '../base/values.js';
import type { ElicitRequestParams, ElicitResult, Implementation } from './mcp-types.js';

export type {
  CallToolResult,
  ElicitRequestParams,
  ElicitResult,
  GetPromptResult,
  Prompt,
  ReadResourceResult,
  Resource,
  ResourceTemplate,
  Tool,
} from './mcp-types.js';

/** Any JSON-RPC message: a request, a notification or an answer. */
export interface Message {
  jsonrpc: '2.0';
  id?: string | number | null;
  method?: string;
  params?: JsonObject;
  result?: JsonObject;
  error?: RpcError;
}

export type HeaderMap = Record<string, string>;

/** One HTTP request as it may be shown: its secrets are masked. */
export interface HttpRecord {
  method: string;
  url: string;
  requestHeaders: HeaderMap;
  status?: number;
  responseHeaders?: HeaderMap;
}

/**
 * A message and all that came of it, as it may be shown: secrets and their echoes are masked.
 * The object is updated in place as the answer arrives.
 */
export interface Exchange {
  direction: 'sent' | 'received';
  message: Message;
  answer?: Message;
  /** What came, where it is no JSON-RPC. If it came by itself, `message` is empty. */
  unparsed?: string;
  http?: HttpRecord;
  error?: Error;
  /** When it began, as from `Date.now()`. */
  time: number;
  /** Milliseconds until the answer or the failure. */
  duration?: number;
  /** Characters of JSON in both directions. */
  size: number;
  /** The `owner` of the request that caused it. */
  owner?: unknown;
}

export type Receive = (message: Message, size: number) => void;

/** Takes a text that is no message. One that was cut off, or is of another kind, is no answer. */
export type ReceiveUnparsed = (text: string, mayBeAnswer: boolean) => void;

/** Takes all that arrives. */
export interface Inbox {
  receive: Receive;
  receiveUnparsed?: ReceiveUnparsed;
}

/** How one message travels. */
export interface Delivery extends Inbox {
  signal: AbortSignal;
  /** The protocol's own HTTP headers for this message. */
  headers?: HeaderMap;
  /** Tells whether a broken stream is worth resuming. */
  resumable?: () => boolean;
  /** Part of a message has arrived, so the server is not silent. */
  onActivity?: () => void;
  onHttp?: (http: HttpRecord) => void;
  /** Takes the body of an HTTP error, or one that is not MCP, for the record. `send` then rejects. */
  onRefusal?: (answer: Message | string) => void;
}

/** Carries messages to a server, whether remote, in the page or recorded. */
export interface Transport {
  /**
   * Present where all messages share one channel, as on stdio. Answers then arrive through this
   * `receive`. Without it, `send` must deliver the answer before it resolves.
   */
  start?(
    receive: Receive,
    onClose: (error: Error) => void,
    receiveUnparsed?: ReceiveUnparsed,
  ): void | Promise<void>;
  /** `text` is `message` as exact JSON. */
  send(message: Message, text: string, delivery: Delivery): Promise<void>;
  close?(): void;
}

/** What the handshake or `server/discover` told. */
export interface ServerDescription {
  protocolVersion: string;
  info: Partial<Implementation>;
  capabilities: JsonObject;
  instructions: string;
}

export interface Progress {
  progress?: number;
  total?: number;
  message?: string;
  /** Set while the call runs as a task. */
  taskStatus?: string;
}

export type Elicit = (request: ElicitRequestParams, signal: AbortSignal) => Promise<ElicitResult>;

/** Gives params or an answer with the typed passwords masked, and adds those to `secrets`. @internal */
export type MaskTyped = (body: JsonObject, secrets: Secrets, schema: unknown) => JsonObject;

export interface RequestOptions {
  signal?: AbortSignal;
  /** Seconds of silence before the request fails; 0 for none. */
  timeout?: number;
  onProgress?: (progress: Progress) => void;
  /** Takes the params of each `notifications/message` that belongs to the request. */
  onLog?: (log: JsonObject) => void;
  onElicit?: Elicit;
  /** Needed wherever something typed goes out. A list does without its code. @internal */
  maskTyped?: MaskTyped;
  /** Any value; it marks the request's exchanges. */
  owner?: unknown;
}
