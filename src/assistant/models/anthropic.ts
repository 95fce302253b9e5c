import { stringifyJson } from '../../base/json.js';
import { asArray, asObject, asText, type JsonObject } from '../../base/values.js';
import { assistantError } from '../errors.js';
import { append, post } from './post.js';
import type { ModelAdapter, ModelMessage, ModelOptions, ModelRequest } from './types.js';

const MAX_TOKENS = 8192;
const HEADERS = {
  'anthropic-version': '2026-10-21',
  'anthropic-dangerous-direct-browser-access': 'true',
};

const path = (given: string) =>
  given.endsWith('/messages') ? given : `${given.replace(/\/v1$/, '')}/v1/messages`;

/** A reply's thinking, which the API takes back only after the same prompt and tools. */
interface Memo {
  setting: string;
  thinking: JsonObject[];
}

function blocksOf(message: ModelMessage, setting: string | undefined): JsonObject[] {
  if (message.role === 'tool') {
    const { callId: tool_use_id, text: content, isError: is_error } = message;
    return [{ type: 'tool_result', tool_use_id, content, is_error }];
  }
  // The API refuses a text block that is blank.
  const text = message.text.trim() ? [{ type: 'text', text: message.text }] : [];
  if (message.role === 'user') return text;
  const memo = message.memo as Memo | undefined;
  return [
    ...(memo && memo.setting === setting ? memo.thinking : []),
    ...text,
    ...message.calls.map(({ id, name, arguments: input }) => ({
      type: 'tool_use',
      id,
      name,
      input,
    })),
  ];
}

/** The results of one reply's calls must share one user message. */
function toWire(messages: ModelMessage[], setting: string): JsonObject[] {
  const turnStart = messages.findLastIndex(({ role }) => role === 'user');
  const wire: { role: string; content: JsonObject[] }[] = [];
  for (const [index, message] of messages.entries()) {
    const role = message.role === 'assistant' ? 'assistant' : 'user';
    const content = blocksOf(message, index > turnStart ? setting : undefined);
    const last = wire.at(-1);
    if (last?.role === role) last.content.push(...content);
    else if (content.length) wire.push({ role, content });
  }
  return wire;
}

async function complete(options: ModelOptions, request: ModelRequest) {
  const { system, messages, onText } = request;
  const tools = request.tools.map(({ name, description, inputSchema: input_schema }) => ({
    name,
    description,
    input_schema,
  }));
  const setting = stringifyJson([system, tools]);
  const blocks = new Map<unknown, JsonObject>();
  let stop = '';
  let untyped: JsonObject | undefined;
  await post(options, request, {
    api: 'Anthropic',
    path,
    headers: HEADERS,
    keyHeaders: { 'x-api-key': options.key ?? '' },
    body: {
      model: options.model,
      max_tokens: MAX_TOKENS,
      stream: true,
      system,
      messages: toWire(messages, setting),
      tools: tools.length ? tools : undefined,
    },
    onData(data) {
      const { stop_reason, ...delta } = asObject(data.delta);
      stop ||= asText(stop_reason ?? data.stop_reason);
      if (!data.type) untyped ??= data;
      if (data.type === 'content_block_start') blocks.set(data.index, asObject(data.content_block));
      asArray(data.content).forEach((block, index) => blocks.set(index, asObject(block)));
      const block = blocks.get(data.index);
      for (const field of ['text', 'partial_json', 'thinking', 'signature']) {
        if (block && field in delta) block[field] = append(block[field], delta[field]);
      }
      onText(asText(delta.text));
    },
  });
  if (!stop && untyped) {
    const detail = Object.keys(untyped).join();
    throw assistantError('modelBadAnswer', { api: 'Anthropic', detail });
  }
  if (!stop) throw assistantError('modelCutOff');
  const ofType = (...types: unknown[]) =>
    [...blocks.values()].filter(({ type }) => types.includes(type));
  return {
    text: ofType('text').reduce((text, block) => append(text, block.text), ''),
    calls: ofType('tool_use').map(({ id, name, input, partial_json }) => ({
      id: asText(id),
      name: asText(name),
      arguments: asText(partial_json) || asObject(input),
    })),
    truncated: stop === 'max_tokens' || stop === 'model_context_window_exceeded',
    memo: { setting, thinking: ofType('thinking', 'redacted_thinking') } satisfies Memo,
  };
}

/** A model behind Anthropic's Messages API. */
export const anthropicModel =
  (options: ModelOptions): ModelAdapter =>
  (request) =>
    complete(options, request);
