import { abortable, childController } from '../../base/async.js';
import { detailsOf, hasCode, type McpError } from '../../base/errors.js';
import { valueAt, type JsonObject } from '../../base/values.js';
import { perhapsRan, URL_ELICITATION_REQUIRED } from '../errors.js';
import type {
  CallToolResult,
  GetPromptResult,
  ReadResourceResult,
  RequestOptions,
} from '../types.js';
import type { BaseClient } from './base-client.js';
import { maskTyped } from './mask-typed.js';

const UNANSWERED = [
  'noAnswer',
  'timeout',
  'unreachable',
  'closed',
  'tooLarge',
  'tooDeep',
  'notMcp',
  'unreadableAnswer',
  'wrongId',
] as const;

export async function callTool(
  client: BaseClient,
  name: string,
  args: JsonObject,
  options?: RequestOptions,
): Promise<CallToolResult> {
  const { session } = client;
  await abortable(client.connect(), options?.signal);
  // Past this line, a closed connection no longer shows that the call was not sent.
  session.rpc.signal.throwIfAborted();
  const asTask =
    !session.modern &&
    valueAt(client.server.capabilities, ['tasks', 'requests', 'tools', 'call']) &&
    valueAt(client.tool(name), ['execution', 'taskSupport']) === 'required';
  const params = { name, arguments: args, ...(asTask ? { task: {} } : {}) };
  try {
    return (await interact(client, 'tools/call', params, options)) as CallToolResult;
  } catch (error) {
    const unknownOutcome = hasCode(error, ...UNANSWERED) || (detailsOf(error).status ?? 0) >= 500;
    throw unknownOutcome ? perhapsRan(error as McpError) : error;
  }
}

export const readResource = (client: BaseClient, uri: string, options?: RequestOptions) =>
  interact(client, 'resources/read', { uri }, options) as Promise<ReadResourceResult>;

export const getPrompt = (
  client: BaseClient,
  name: string,
  args: JsonObject,
  options?: RequestOptions,
) =>
  interact(client, 'prompts/get', { name, arguments: args }, options) as Promise<GetPromptResult>;

/** A request that the server may answer with questions or a task. */
async function interact(
  client: BaseClient,
  method: string,
  params: JsonObject,
  given: RequestOptions = {},
): Promise<JsonObject> {
  await abortable(client.connect(), given.signal);
  const control = childController(client.session.rpc.signal, given.signal);
  const options = { ...given, maskTyped, signal: control.signal };
  const call = {
    options,
    modern: client.session.modern,
    elicit: options.onElicit ?? client.options.onElicit,
    resend: (more: JsonObject) => client.request(method, { ...params, ...more }, options),
    request: client.request.bind(client),
  };
  try {
    const result = await call.resend({});
    const finished = call.modern
      ? (result.resultType ?? 'complete') === 'complete'
      : !(params.task && result.task);
    return finished ? result : await (await import('./continuations.js')).carryOn(result, call);
  } catch (error) {
    const { rpc } = detailsOf(error);
    if (rpc?.code === URL_ELICITATION_REQUIRED)
      await (await import('./continuations.js')).offerUrls(rpc, call);
    throw error;
  } finally {
    control.abort();
  }
}
