import {
  detailsOf,
  errorsFrom,
  hasCode,
  McpError,
  type ErrorDetails,
  type RpcError,
} from '../base/errors.js';
import { stringifyJson } from '../base/json.js';
import type { Secrets } from '../base/secrets.js';
import { asObject, asText } from '../base/values.js';
import { protocolStrings } from '../locales/en/protocol.js';
import { BRIDGE_FAILURE_KEY } from './versions.js';

export const protocolError = errorsFrom(protocolStrings);

export function rpcError(rpc: RpcError, details?: ErrorDetails): McpError {
  const detail = asText(rpc.message);
  const failure = asObject(rpc.data)[BRIDGE_FAILURE_KEY];
  if (!failure)
    return protocolError(
      'rpcError',
      { detail, code: stringifyJson(rpc.code) },
      { ...details, rpc },
    );
  const error = protocolError('bridgeFailed', { detail }, details);
  return asObject(failure).mayHaveRun ? perhapsRan(error) : error;
}

const EXCERPT_LENGTH = 200;

/** The start of a text for an error to quote, and the place of a number that JSON does not have. */
export function excerpt(text: string, secrets: Secrets): string {
  const shown = secrets.redact(text).trim();
  if (shown.length <= EXCERPT_LENGTH) return shown;
  const rest = shown.slice(EXCERPT_LENGTH - 10);
  const [flaw] =
    /"[^"]{0,40}": ?\[?(NaN|-?Infinity)\b|[,[] ?(NaN|-?Infinity)[,\]]/.exec(rest) ?? [];
  return `${shown.slice(0, EXCERPT_LENGTH)}…${flaw ? ` ${flaw}…` : ''}`;
}

/** True where a failure may mean that the server is gone, and not only that one request failed. */
export function suggestsOutage(error: unknown): boolean {
  const { status = 0, rpc } = detailsOf(error);
  return (
    status >= 500 ||
    (!rpc && [400, 404, 405, 410].includes(status)) ||
    hasCode(
      error,
      'unreachable',
      'noAnswer',
      'timeout',
      'notMcp',
      'sessionExpired',
      'bridgeFailed',
      'noSharedVersion',
      'redirected',
      'redirectHidden',
    )
  );
}

/** The same failure, saying that the call may have run. A copy, since calls may share one failure. */
export const perhapsRan = (error: McpError): McpError =>
  error.details.mayHaveRun
    ? error
    : Object.assign(
        new McpError(error.code, '', error.params, { ...error.details, mayHaveRun: true }),
        { message: `${error.message} ${protocolStrings.mayHaveRun}` },
      );

export const METHOD_NOT_FOUND = -32601;
export const HEADER_MISMATCH = -32020;
export const MISSING_CAPABILITY = -32021;
export const UNSUPPORTED_VERSION = -32022;
export const URL_ELICITATION_REQUIRED = -32042;
