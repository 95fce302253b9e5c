import { stringifyJson } from '../../base/json.js';
import { mirroredHeaders } from '../../protocol/client/mirrored-headers.js';
import type { HeaderMap, Message } from '../../protocol/types.js';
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

/** The messages of a call: the handshake where the era has one, and then the call itself. */
export function messagesOf({ version, name, args }: CallDescription): Message[] {
  const jsonrpc = '2.0';
  const params = { name, arguments: args };
  if (isModern(version)) {
    // A server refuses a tool that may ask to a client that does not declare this.
    const capabilities = { elicitation: { form: {}, url: {} } };
    const _meta = {
      [`${MCP}protocolVersion`]: version,
      [`${MCP}clientCapabilities`]: capabilities,
    };
    return [{ jsonrpc, id: 1, method: 'tools/call', params: { ...params, _meta } }];
  }
  const hello = { protocolVersion: version, capabilities: {}, clientInfo: CLIENT };
  return [
    { jsonrpc, id: 1, method: 'initialize', params: hello },
    { jsonrpc, method: 'notifications/initialized' },
    { jsonrpc, id: 2, method: 'tools/call', params },
  ];
}

/** Those messages as HTTP requests. */
export function requestsOf(call: CallDescription) {
  const { version, name, args, inputSchema } = call;
  const headers: HeaderMap = {
    'Content-Type': 'application/json',
    Accept: 'application/json, text/event-stream',
    ...call.headers,
    'MCP-Protocol-Version': version,
    ...(isModern(version) && mirroredHeaders('tools/call', { name, arguments: args }, inputSchema)),
  };
  return messagesOf(call).map((message) => ({
    headers,
    body: stringifyJson(message, message.method === 'tools/call' ? 2 : 0),
  }));
}
