import type { JsonObject } from '../../base/values.js';
import type { Tool } from '../../protocol/types.js';
import { storeError } from '../errors.js';

/** A tool that the page itself runs. It has the shape of a WebMCP tool. */
export interface PageTool<Args = never> {
  name: string;
  title?: string;
  description?: string;
  inputSchema?: object;
  outputSchema?: object;
  annotations?: Tool['annotations'];
  /** May return an MCP result, a string, or any JSON value. */
  execute(args: Args, context: { signal: AbortSignal }): unknown;
  /** Words that suggest this tool to the assistant. */
  triggers?: string[];
  /** Each must be in the playground's `permissions`. */
  permissions?: string[];
  rateLimit?: { calls: number; seconds: number };
}

export type RegisteredTool = PageTool<JsonObject>;

const isWords = (value: unknown) =>
  Array.isArray(value) && value.every((word) => typeof word === 'string');

/** Throws where a mistake in the definition would weaken a guard, or hide the tool. */
export function checkPageTool(tool: PageTool, taken: boolean): RegisteredTool {
  const { name, triggers = [], permissions = [], rateLimit } = tool;
  const sound = {
    name: typeof name === 'string' && name && !taken,
    execute: typeof tool.execute === 'function',
    triggers: isWords(triggers),
    permissions: isWords(permissions),
    rateLimit: !rateLimit || (rateLimit.calls >= 1 && rateLimit.seconds > 0),
  };
  for (const [member, ok] of Object.entries(sound))
    if (!ok) throw storeError('badPageTool', { name, member });
  return {
    ...tool,
    execute: (args, context) => tool.execute(args as never, context),
  };
}
