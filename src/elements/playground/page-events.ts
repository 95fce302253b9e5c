import type { CallToolResult } from '../../protocol/types.js';
import type { StoreEvents } from '../../store/store.js';
import { McpCallEvent } from '../events/call.js';
import { McpErrorEvent } from '../events/error.js';
import { McpMessageEvent } from '../events/message.js';
import { McpResultEvent } from '../events/result.js';

/** Passes a store's events on to the page, as DOM events on `target`. */
export const eventsOn = (target: EventTarget): StoreEvents => ({
  call: ({ name, server }, args, origin) =>
    target.dispatchEvent(new McpCallEvent(name, args, origin, server.name)),
  result: ({ kind, name, server }, args, result) =>
    kind === 'tool' &&
    target.dispatchEvent(new McpResultEvent(name, args, result as CallToolResult, server.name)),
  error: (error, server, name) => target.dispatchEvent(new McpErrorEvent(error, server, name)),
  message: (message, direction, server) =>
    target.dispatchEvent(new McpMessageEvent(message, direction, server)),
});
