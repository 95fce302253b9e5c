import { fill, type Params } from '../json/template.js';
import { stringifyJson } from '../json/text.js';
import { asText } from '../json/value.js';
import type { RpcError } from './types.js';

export const protocolMessages = {
  badEndpoint: '“{url}” is not an http or https address.',
  badHeader: 'The header “{name}” has a character that HTTP does not allow.',
  unreachable: 'Could not reach {url}.',
  redirected: 'The server redirects to {url}. Use that address as the endpoint.',
  redirectHidden:
    'The server redirects to an address that the browser hides. Use the final address as the endpoint.',
  unauthorized: 'This server asks you to sign in.',
  sessionExpired: 'The server ended the session.',
  httpError: 'The server answered HTTP {status}. {detail}',
  notMcp: 'The answer from {url} is not MCP: {detail}',
  rpcError: '{detail} (error {code})',
  noSharedVersion:
    'No shared protocol version: the server speaks {theirs}, and this client {ours}.',
  noAnswer: 'The connection ended without an answer.',
  timeout: 'The server was silent for {seconds} s.',
  closed: 'The connection was closed.',
  tooLarge: 'The server sent a message larger than the limit of 64 MiB.',
  tooDeep: 'The server sent a message nested deeper than the limit of 256 levels.',
  tooManyItems: 'The server lists more than the limit of 20,000 items in {method}.',
  tooManyPages: 'The server sent more than the limit of 1,000 pages for {method}.',
  mayHaveRun: 'The call may have run.',
};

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

/** Every failure of this package. `code` names the cause, and is also its key in `strings`. */
export class McpError extends Error {
  override name = 'McpError';

  constructor(
    readonly code: string,
    template: string,
    readonly params: Params = {},
    readonly details: ErrorDetails = {},
  ) {
    super(fill(template, params).trim());
  }
}

/** Makes the error constructor for a table of English messages. */
export const errorsFrom =
  <Code extends string>(messages: Record<Code, string>) =>
  (code: Code, params?: Params, details?: ErrorDetails): McpError =>
    new McpError(code, messages[code], params, details);

export const protocolError = errorsFrom(protocolMessages);

export const rpcError = (rpc: RpcError, details?: ErrorDetails): McpError =>
  protocolError(
    'rpcError',
    { detail: asText(rpc.message), code: stringifyJson(rpc.code) },
    { ...details, rpc },
  );

/** The same failure, saying that the call may have run. A copy, since calls may share one failure. */
export const perhapsRan = (error: McpError): McpError =>
  error.details.mayHaveRun
    ? error
    : Object.assign(
        new McpError(error.code, '', error.params, { ...error.details, mayHaveRun: true }),
        { message: `${error.message} ${protocolMessages.mayHaveRun}` },
      );

export const hasCode = (error: unknown, ...codes: string[]): error is McpError =>
  error instanceof McpError && codes.includes(error.code);

export const detailsOf = (error: unknown): ErrorDetails =>
  error instanceof McpError ? error.details : {};

export const toError = (thrown: unknown): Error =>
  thrown instanceof Error ? thrown : new Error(String(thrown));

export const METHOD_NOT_FOUND = -32601;
export const HEADER_MISMATCH = -32020;
export const MISSING_CAPABILITY = -32021;
export const UNSUPPORTED_VERSION = -32022;
export const URL_ELICITATION_REQUIRED = -32042;
