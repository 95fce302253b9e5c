import { stringifyJson } from '../../base/json.js';
import type { JsonObject } from '../../base/values.js';
import { mirroredHeaders } from '../../protocol/client/mirrored-headers.js';
import { isModern, MCP } from '../../protocol/versions.js';
import { CLIENT, type CallDescription } from './call.js';

/** What bare requests do about a tool that asks a question, as lines of a comment. */
export const questionNote = ({ version }: CallDescription): string[] =>
  isModern(version)
    ? [
        'If the answer is "input_required", the tool has a question: send the call again',
        'with "inputResponses" and any "requestState" in its params.',
      ]
    : ['A tool that asks a question needs a client that can answer, such as an SDK.'];

/** The HTTP requests of a call: the handshake where the era has one, and then the call itself. */
export function requestsOf({ version, name, args, inputSchema, headers }: CallDescription) {
  const shared = {
    'Content-Type': 'application/json',
    Accept: 'application/json, text/event-stream',
    ...headers,
  };
  const message = (id: number | undefined, method: string, params?: JsonObject) =>
    stringifyJson({ jsonrpc: '2.0', id, method, params }, method === 'tools/call' ? 2 : 0);
  const params = { name, arguments: args };
  const versioned = { ...shared, 'MCP-Protocol-Version': version };
  if (isModern(version)) {
    // A server refuses a tool that may ask to a client that does not declare this.
    const capabilities = { elicitation: { form: {}, url: {} } };
    const _meta = {
      [`${MCP}protocolVersion`]: version,
      [`${MCP}clientCapabilities`]: capabilities,
    };
    return [
      {
        headers: { ...versioned, ...mirroredHeaders('tools/call', params, inputSchema) },
        body: message(1, 'tools/call', { ...params, _meta }),
      },
    ];
  }
  return [
    {
      headers: versioned,
      body: message(1, 'initialize', {
        protocolVersion: version,
        capabilities: {},
        clientInfo: CLIENT,
      }),
    },
    { headers: versioned, body: message(undefined, 'notifications/initialized') },
    { headers: versioned, body: message(2, 'tools/call', params) },
  ];
}
