import type { JsonObject } from '../../base/values.js';
import type { CallToolResult } from '../../protocol/types.js';
import { McpEvent } from './base.js';

/** A tool has answered. Its own errors come here too, with `result.isError`. */
export class McpResultEvent extends McpEvent {
  constructor(
    readonly name: string,
    readonly args: JsonObject,
    readonly result: CallToolResult,
    readonly server: string,
  ) {
    super('mcp-result');
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'mcp-result': McpResultEvent;
  }
}
