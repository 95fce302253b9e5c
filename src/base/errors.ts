import type { Strings } from '../locales/strings.js';
import { fill, type Params } from './text.js';

/** Names the cause of a failure. It is also the key of the failure's text in `strings`. */
export type ErrorCode = keyof Strings;

export interface RpcError {
  code: number;
  message: string;
  data?: unknown;
}

/** What is known about a failure besides its code. */
export interface ErrorDetails {
  /** The HTTP status of the answer. */
  status?: number;
  /** The server's JSON-RPC error. */
  rpc?: RpcError;
  /** The `WWW-Authenticate` header, where the browser shows it. */
  challenge?: string;
  /** Seconds to wait, from `Retry-After`. */
  retryAfter?: number;
  /** The media type of an answer that was not MCP. */
  contentType?: string;
  /** The names of the headers that the failed request carried. */
  headerNames?: string[];
  /** Text to copy that mends the cause. */
  fix?: string;
  /** True when a `tools/call` failed in a way that does not show whether it ran. */
  mayHaveRun?: boolean;
}

/** Every failure of this package. */
export class McpError extends Error {
  override name = 'McpError';

  constructor(
    readonly code: ErrorCode,
    template: string,
    readonly params: Params = {},
    readonly details: ErrorDetails = {},
  ) {
    super(fill(template, params).trim());
  }
}

/** Makes the error constructor for a table of English messages. */
export const errorsFrom =
  <Code extends ErrorCode>(messages: Record<Code, string>) =>
  (code: Code, params?: Params, details?: ErrorDetails): McpError =>
    new McpError(code, messages[code], params, details);

export const hasCode = (error: unknown, ...codes: ErrorCode[]): error is McpError =>
  error instanceof McpError && codes.includes(error.code);

export const detailsOf = (error: unknown): ErrorDetails =>
  error instanceof McpError ? error.details : {};

export const toError = (thrown: unknown): Error =>
  thrown instanceof Error ? thrown : new Error(String(thrown));
