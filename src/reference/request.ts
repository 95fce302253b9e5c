import type { JsonObject } from '../base/values.js';
import type { ListName } from '../protocol/client/lists.js';

/** The heart of a JSON-RPC request: what differs from one call to the next. A template needs its `uri`. */
export function requestOf(list: ListName, name: string, args: JsonObject, uri = name): JsonObject {
  if (list === 'tools') return { method: 'tools/call', params: { name, arguments: args } };
  if (list === 'prompts') return { method: 'prompts/get', params: { name, arguments: args } };
  return { method: 'resources/read', params: { uri } };
}
