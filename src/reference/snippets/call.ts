import type { JsonObject } from '../../base/values.js';
import type { Command } from '../../protocol/serve/messages.js';
import type { HeaderMap } from '../../protocol/types.js';

/** All that code needs to repeat a call. It holds placeholders where the call had secrets. */
export interface CallDescription {
  url: string;
  version: string;
  name: string;
  args: JsonObject;
  inputSchema: unknown;
  /** The page's and the reader's headers. */
  headers: HeaderMap;
  hasSession: boolean;
  /** True for the HTTP+SSE transport of 2024-11-05. */
  sse: boolean;
  /** Takes the place of `url` for a server that speaks stdio. */
  command?: Command;
}

export const CLIENT = { name: 'snippet', version: '1.0.0' };
