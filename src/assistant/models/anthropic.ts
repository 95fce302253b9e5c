import { stringifyJson } from '../../base/json.js';
import { asArray, asObject, asText, type JsonObject } from '../../base/values.js';
import { assistantError } from '../errors.js';
import { formatFailure } from './failures.js';
import { post } from './post.js';
import { append } from './text.js';
import type { ModelAdapter, ModelMessage, ModelOptions, ModelRequest } from './types.js';

const MAX_TOKENS = 8192;
const HEADERS = {
  'anthropic-version': '2026-10-21',
  'anthropic-dangerous-direct-browser-access': 'true',
};

const path = (given: string) =>
  given.endsWith('/messages') ? given : `${given.replace(/\/v1$/, '')}/v1/messages`;

/** A reply's blocks. The API takes its thinking back only in place, and after the same prefix. */
interface Memo {
  /** The model, the system prompt and the tools. */
  prefix: string;
  blocks: JsonObject[];
}

// The API refuses a text block that is blank.
const textBlocks = (text: string): JsonObject[] => (text.trim() ? [{ type: 'text', text }] : []);

function blocksOf(message: ModelMessage, prefix: string | undefined): JsonObject[] {
  if (message.role === 'tool') {
    const { callId: tool_use_id, text: content, isError: is_error } = message;
    return [{ type: 'tool_result', tool_use_id, content, is_error }];
  }
  if (message.role === 'user') return textBlocks(message.text);
  const calls = message.calls.map(({ id, name, arguments: input }): JsonObject => {
    return { type: 'tool_use', id, name, input };
  });
  const memo = message.memo as Memo | undefined;
  if (!prefix || memo?.prefix !== prefix) return [...textBlocks(message.text), ...calls];
  return memo.blocks.flatMap((block) => {
    if (block.type === 'tool_use') return calls.splice(0, 1);
    return block.type === 'text' ? textBlocks(asText(block.text)) : [block];
  });
}

/** The results of one reply's calls must share one user message. */
function toWire(messages: ModelMessage[], prefix: string): JsonObject[] {
  const turnStart = messages.findLastIndex(({ role }) => role === 'user');
  const wire: { role: string; content: JsonObject[] }[] = [];
  for (const [index, message] of messages.entries()) {
    const role = message.role === 'assistant' ? 'assistant' : 'user';
    const content = blocksOf(message, index > turnStart ? prefix : undefined);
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
  const prefix = stringifyJson([options.model ?? '', system, tools]);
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
      messages: toWire(messages, prefix),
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
  if (!stop && untyped) throw formatFailure('Anthropic', Object.keys(untyped).join());
  if (!stop) throw assistantError('modelCutOff');
  const content = [...blocks.values()];
  const ofType = (type: string) => content.filter((block) => block.type === type);
  return {
    text: ofType('text').reduce((text, block) => append(text, block.text), ''),
    calls: ofType('tool_use').map(({ id, name, input, partial_json }) => ({
      id: asText(id),
      name: asText(name),
      arguments: asText(partial_json) || asObject(input),
    })),
    truncated: stop === 'max_tokens' || stop === 'model_context_window_exceeded',
    refused: stop === 'refusal',
    memo: { prefix, blocks: content } satisfies Memo,
  };
}

/** A model behind Anthropic's Messages API. */
export const anthropicModel =
  (options: ModelOptions): ModelAdapter =>
  (request) =>
    complete(options, request);
