import { McpEvent } from './base.js';

/** A connection or a call has failed. `name` is set for a call. */
export class McpErrorEvent extends McpEvent {
  constructor(
    readonly error: Error,
    readonly server?: string,
    readonly name?: string,
  ) {
    super('mcp-error');
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'mcp-error': McpErrorEvent;
  }
}
