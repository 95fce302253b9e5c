import type { JsonObject } from '../../base/values.js';
import type { Origin } from '../../store/run.js';
import { McpEvent } from './base.js';

/** A tool is about to run. `preventDefault()` stops it. */
export class McpCallEvent extends McpEvent {
  constructor(
    readonly name: string,
    readonly args: JsonObject,
    readonly origin: Origin,
    readonly server?: string,
  ) {
    super('mcp-call', true);
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'mcp-call': McpCallEvent;
  }
}
