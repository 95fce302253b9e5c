import type { JsonObject } from '../../base/values.js';
import type {
  CallToolResult,
  GetPromptResult,
  ReadResourceResult,
  RequestOptions,
  Tool,
} from '../types.js';
import { BaseClient } from './base-client.js';
import { callTool, getPrompt, readResource } from './calls.js';
import { complete } from './complete.js';
import { maskTyped } from './mask-typed.js';
import type { ClientOptions } from './session.js';

/** An MCP client for every revision from 2024-11-05 to 2026-07-28. It needs no DOM. */
export class Client extends BaseClient {
  constructor(options: ClientOptions) {
    super({ ...options, maskTyped });
  }

  async listTools(options?: RequestOptions): Promise<Tool[]> {
    return (await this.list('tools', options)).items;
  }

  /** Sends the call once, and again only where the answer shows that it did not run. */
  callTool(name: string, args: JsonObject = {}, options?: RequestOptions): Promise<CallToolResult> {
    return callTool(this, name, args, options);
  }

  readResource(uri: string, options?: RequestOptions): Promise<ReadResourceResult> {
    return readResource(this, uri, options);
  }

  getPrompt(
    name: string,
    args: JsonObject = {},
    options?: RequestOptions,
  ): Promise<GetPromptResult> {
    return getPrompt(this, name, args, options);
  }

  /** Suggestions for an argument of a prompt or a resource template. */
  complete(params: JsonObject, options?: RequestOptions): Promise<string[]> {
    return complete(this, params, options);
  }
}
