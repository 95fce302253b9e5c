import type { EntryKind } from '../../store/catalogue.js';
import { McpEvent } from './base.js';

/** A tool, prompt or resource has been selected. */
export class McpSelectEvent extends McpEvent {
  constructor(
    readonly name: string,
    readonly kind: EntryKind,
    readonly server: string,
  ) {
    super('mcp-select');
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'mcp-select': McpSelectEvent;
  }
}
