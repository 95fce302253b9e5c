import type { Exchange, Message } from '../../protocol/types.js';
import { McpEvent } from './base.js';

/** A JSON-RPC message has been sent or received. */
export class McpMessageEvent extends McpEvent {
  constructor(
    readonly message: Message,
    readonly direction: Exchange['direction'],
    readonly server: string,
  ) {
    super('mcp-message');
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'mcp-message': McpMessageEvent;
  }
}
