import { errorsFrom, McpError, type ErrorDetails, type RpcError } from '../base/errors.js';
import { stringifyJson } from '../base/json.js';
import { asText } from '../base/values.js';
import { protocolStrings } from '../locales/en/protocol.js';

export const protocolError = errorsFrom(protocolStrings);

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
        { message: `${error.message} ${protocolStrings.mayHaveRun}` },
      );

export const METHOD_NOT_FOUND = -32601;
export const HEADER_MISMATCH = -32020;
export const MISSING_CAPABILITY = -32021;
export const UNSUPPORTED_VERSION = -32022;
export const URL_ELICITATION_REQUIRED = -32042;
