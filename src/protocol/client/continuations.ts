import { abortable, ignore, sleep } from '../../base/async.js';
import type { RpcError } from '../../base/errors.js';
import { errorsFrom, hasCode, McpError } from '../../base/errors.js';
import { asArray, asObject, asText, isNumber, type JsonObject } from '../../base/values.js';
import { callsStrings } from '../../locales/en/calls.js';
import { perhapsRan, rpcError } from '../errors.js';
import type { Elicit, ElicitRequestParams, RequestOptions } from '../types.js';

const continuationError = errorsFrom(callsStrings);

/** A request that its first answer did not finish. */
export interface Unfinished {
  options: RequestOptions & { signal: AbortSignal };
  modern: boolean;
  elicit?: Elicit;
  /** Sends the same request with further params. */
  resend(more: JsonObject): Promise<JsonObject>;
  request(method: string, params: JsonObject, options: RequestOptions): Promise<JsonObject>;
}

const MOST_ROUNDS = 32;

/** Carries a request through `input_required` rounds and a task, to its final result. */
export async function carryOn(result: JsonObject, call: Unfinished): Promise<JsonObject> {
  if (!call.modern) return followTask(asObject(result.task), call);
  for (let round = 0; result.resultType === 'input_required'; round++) {
    if (round === MOST_ROUNDS) throw continuationError('tooManyRounds', { count: MOST_ROUNDS });
    const requests = Object.entries(asObject(result.inputRequests));
    // With nothing to ask, the server is only marking time.
    if (!requests.length) await sleep(Math.min(round * 100, 2000), call.options.signal);
    const inputResponses = requests.length ? await answerAll(requests, call) : undefined;
    result = await call.resend({ inputResponses, requestState: result.requestState });
  }
  if (result.resultType === 'task') return followTask(result, call);
  if ((result.resultType ?? 'complete') === 'complete') return result;
  throw continuationError('unsupportedRequest', {
    method: `resultType "${asText(result.resultType)}"`,
  });
}

/** Shows the links of a 2025-11-25 "URL elicitation required" error. Running again is up to the reader. */
export async function offerUrls(
  { data }: RpcError,
  { elicit, options: { signal } }: Unfinished,
): Promise<void> {
  for (const request of asArray(asObject(data).elicitations)) {
    if (elicit) await abortable(elicit(asObject(request) as ElicitRequestParams, signal), signal);
  }
}

async function answerAll(
  requests: [string, unknown][],
  { elicit, options: { signal } }: Unfinished,
) {
  const refused = requests.find(
    ([, request]) => !elicit || asObject(request).method !== 'elicitation/create',
  );
  if (refused)
    throw continuationError('unsupportedRequest', { method: asText(asObject(refused[1]).method) });
  const answers: [string, unknown][] = [];
  for (const [key, request] of requests) {
    const params = asObject(asObject(request).params) as ElicitRequestParams;
    answers.push([key, elicit && (await abortable(elicit(params, signal), signal))]);
  }
  return Object.fromEntries(answers);
}

async function followTask(task: JsonObject, call: Unfinished): Promise<JsonObject> {
  const { taskId } = task;
  const { onProgress, ...options } = call.options;
  const answered = new Set<string>();
  const ask = (method: string, more?: JsonObject, timeout = options.timeout) =>
    call.request(method, { taskId, ...more }, { ...options, timeout }).catch((error: unknown) => {
      // The task has begun, so a refusal here, a 401 above all, must not pass for "it did not run".
      const isOutcome = method === 'tasks/result' && hasCode(error, 'rpcError');
      throw error instanceof McpError && !isOutcome ? perhapsRan(error) : error;
    });
  try {
    for (let polled = false; ; polled = true) {
      const status = asText(task.status);
      const detail = asText(task.statusMessage);
      onProgress?.({ taskStatus: status, message: detail });
      if (status === 'cancelled') throw continuationError('taskCancelled', { detail });
      if (!call.modern) {
        // This request also brings the task's questions, and then waits for its end.
        if (status !== 'working')
          return await ask('tasks/result', {}, status === 'input_required' ? 0 : undefined);
      } else if (status === 'completed' && (polled || task.result)) {
        return asObject(task.result);
      } else if (status === 'failed' && (polled || task.error)) {
        throw rpcError({ code: -32603, message: detail, ...asObject(task.error) });
      }
      const requests = Object.entries(asObject(task.inputRequests)).filter(
        ([key]) => !answered.has(key),
      );
      if (requests.length) {
        await ask('tasks/update', { inputResponses: await answerAll(requests, call) });
        for (const [key] of requests) answered.add(key);
      }
      const interval = task.pollIntervalMs ?? task.pollInterval;
      await sleep(Math.max(isNumber(interval) ? +interval : 1000, 50), options.signal);
      task = await ask('tasks/get');
    }
  } catch (error) {
    if (task.status === 'working' || task.status === 'input_required') {
      call.request('tasks/cancel', { taskId }, { owner: options.owner }).catch(ignore);
    }
    throw error;
  }
}
