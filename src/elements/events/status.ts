import type { Status } from '../../store/connection/state.js';
import { McpEvent } from './base.js';

/** The playground's `status` has changed. */
export class McpStatusEvent extends McpEvent {
  constructor(readonly status: Status) {
    super('mcp-status');
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'mcp-status': McpStatusEvent;
  }
}
