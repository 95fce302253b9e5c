import type { Strings } from '../locales/strings.js';
import { fill, type Detail, type Params } from './text.js';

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
  /** What the server itself says of a 401 or 403. */
  explanation?: string;
  /** The key of the text to show, where that is not the code. */
  wording?: ErrorCode;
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

/** A failure as plain data. Every `Error` has this shape. */
export interface ErrorData extends Detail {
  code?: ErrorCode;
  params?: Params;
  details?: ErrorDetails;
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

/** A failure of this package keeps its code and params. Any other is only its message. */
export const toErrorData = (thrown: unknown): ErrorData => plainCopy(toError(thrown));

function plainCopy({ message, code, params, details, pointer }: ErrorData): ErrorData {
  if (!params) return { message };
  const plain = (param: Params[string]) =>
    Array.isArray(param)
      ? param.map(plainCopy)
      : typeof param === 'object'
        ? plainCopy(param)
        : param;
  const entries = Object.entries(params).map(([name, param]) => [name, plain(param)] as const);
  return { message, code, details, pointer, params: Object.fromEntries(entries) };
}
