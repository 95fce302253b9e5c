import { detailsOf, toError } from '../../base/errors.js';
import { parseJson, stringifyJson } from '../../base/json.js';
import { asObject, type JsonObject } from '../../base/values.js';
import { METHOD_NOT_FOUND } from '../errors.js';
import type { Message, Transport } from '../types.js';
import { MCP, MODERN_VERSIONS } from '../versions.js';

export type Handler = (params: JsonObject, signal: AbortSignal) => unknown;

export interface LocalServer {
  info: JsonObject;
  capabilities: JsonObject;
  instructions?: string;
  /** By method. One that throws an `McpError` with `details.rpc` answers with that error. */
  handlers: Record<string, Handler>;
}

/** A transport to a server that is just functions: the page's own tools, or a recording. */
export function localTransport({
  info,
  capabilities,
  instructions,
  handlers,
}: LocalServer): Transport {
  const all: Record<string, Handler | undefined> = {
    'server/discover': () => ({
      supportedVersions: MODERN_VERSIONS,
      capabilities,
      instructions,
      _meta: { [`${MCP}serverInfo`]: info },
    }),
    ...handlers,
  };
  return {
    async send({ id, method = '' }, text, { signal, receive }) {
      if (id === undefined) return;
      // Both directions pass through JSON, so neither side can change what the other holds.
      const { params } = parseJson(text) as Message;
      const handler = all[method];
      let answer: string;
      try {
        const outcome = handler
          ? {
              result: {
                resultType: 'complete',
                ...asObject(await handler(asObject(params), signal)),
              },
            }
          : { error: { code: METHOD_NOT_FOUND, message: `Method not found: ${method}` } };
        answer = stringifyJson({ jsonrpc: '2.0', id, ...outcome });
      } catch (thrown) {
        const error = detailsOf(thrown).rpc ?? { code: -32603, message: toError(thrown).message };
        answer = stringifyJson({ jsonrpc: '2.0', id, error });
      }
      receive(parseJson(answer) as Message, answer.length);
    },
  };
}
