import { detailsOf, toError } from '../../base/errors.js';
import { stringifyJson } from '../../base/json.js';
import { asArray, asObject, asText, type JsonObject } from '../../base/values.js';
import { assistantError } from '../errors.js';
import { formatFailure } from './failures.js';
import { StreamedReply } from './openai-reply.js';
import { post } from './post.js';
import type {
  ModelAdapter,
  ModelMessage,
  ModelOptions,
  ModelReply,
  ModelRequest,
} from './types.js';

// How OpenAI says that a model takes tools on this API only while it does not reason.
const NEEDS_NO_REASONING = /reasoning_effort\b.{0,20}\bnone\b/;
// How Ollama, vLLM, llama.cpp and OpenRouter say that a model has no native tool calling.
const NO_TOOLS =
  /support\w* (tool|function)|tools? .{0,30}(not supported|unsupported|requires? --)/i;
// The reasons with which OpenRouter, Mistral and DeepSeek give up on an answer.
const BROKEN_OFF = ['error', 'insufficient_system_resource'];

const path = (given: string) =>
  given.endsWith('/chat/completions') ? given : `${given || '/v1'}/chat/completions`;

/** What a server has refused, and is not asked for again. */
interface Limits {
  noTools?: boolean;
  noReasoning?: boolean;
}

/** A reply's reasoning and signatures. Only their source gets them back, as others refuse them. */
interface Memo {
  source: string;
  reply: StreamedReply;
}

const sourceOf = ({ url, model }: ModelOptions) => stringifyJson([url, model ?? '']);

function toWire(messages: ModelMessage[], source: string): JsonObject[] {
  const replies = messages.map((message) => {
    const memo = message.role === 'assistant' ? (message.memo as Memo | undefined) : undefined;
    return memo?.source === source ? memo.reply : undefined;
  });
  // DeepSeek wants the field on each of its messages, also on one that came with no reasoning.
  const noReasoning = replies.some((reply) => reply?.reasoning !== undefined) ? '' : undefined;
  return messages.map((message, position) => {
    const { role, text } = message;
    if (role === 'tool') return { role, tool_call_id: message.callId, content: text };
    if (role === 'user') return { role, content: text };
    const reply = replies[position];
    const calls = message.calls.map(({ id, name, arguments: args }, index) => ({
      id,
      type: 'function',
      function: { name, arguments: stringifyJson(args) },
      extra_content: reply?.calls[index]?.extra,
    }));
    const thinking = { type: 'thinking', thinking: [{ type: 'text', text: reply?.thinking }] };
    return {
      role,
      content: reply?.thinking ? [thinking, ...(text ? [{ type: 'text', text }] : [])] : text,
      tool_calls: calls.length ? calls : undefined,
      reasoning_content: reply?.reasoning ?? noReasoning,
      reasoning_details: reply?.details.length ? reply.details : undefined,
    };
  });
}

async function complete(
  options: ModelOptions,
  request: ModelRequest,
  { noTools, noReasoning }: Limits,
): Promise<ModelReply> {
  const tools = request.tools.map(({ name, description, inputSchema: parameters }) => ({
    type: 'function',
    function: { name, description, parameters },
  }));
  const source = sourceOf(options);
  const reply = new StreamedReply();
  let finish = '';
  let hasChoice = false;
  let foreign: JsonObject | undefined;
  const ended = await post(options, request, {
    api: 'OpenAI',
    path,
    headers: {},
    keyHeaders: { Authorization: `Bearer ${options.key}` },
    body: {
      model: options.model,
      stream: true,
      messages: [{ role: 'system', content: request.system }, ...toWire(request.messages, source)],
      tools: tools.length && !noTools ? tools : undefined,
      reasoning_effort: noReasoning ? 'none' : undefined,
    },
    onData(data) {
      if (!Array.isArray(data.choices)) foreign ??= data;
      const [first] = asArray(data.choices);
      hasChoice ||= Boolean(first);
      const choice = asObject(first);
      request.onText(reply.add(asObject(choice.delta ?? choice.message)));
      finish = asText(choice.finish_reason) || finish;
    },
  });
  if (!hasChoice && foreign) throw formatFailure('OpenAI', Object.keys(foreign).join());
  if ((!ended && !finish) || BROKEN_OFF.includes(finish)) throw assistantError('modelCutOff');
  if (!hasChoice) throw assistantError('modelEmpty');
  return {
    text: reply.text,
    calls: reply.calls,
    truncated: finish === 'length' || finish === 'model_length',
    refused: reply.refused || finish === 'content_filter',
    memo: { source, reply } satisfies Memo,
  };
}

function limitIn(error: unknown): keyof Limits | undefined {
  const message = detailsOf(error).status ? toError(error).message : '';
  if (NEEDS_NO_REASONING.test(message)) return 'noReasoning';
  return NO_TOOLS.test(message) ? 'noTools' : undefined;
}

/** A model behind OpenAI's Chat Completions API, or behind a server that imitates it. */
export function openAiModel(options: ModelOptions): ModelAdapter {
  const limits: Limits = {};
  return async (request) => {
    for (;;) {
      const known = { ...limits };
      try {
        return await complete(options, request, known);
      } catch (error) {
        const limit = limitIn(error);
        if (!limit || known[limit]) throw error;
        limits[limit] = true;
      }
    }
  };
}
