import { detailsOf, toError } from '../../base/errors.js';
import { stringifyJson } from '../../base/json.js';
import { asArray, asObject, asText, isObject, type JsonObject } from '../../base/values.js';
import { assistantError } from '../errors.js';
import { append, post } from './post.js';
import type {
  ModelAdapter,
  ModelMessage,
  ModelOptions,
  ModelReply,
  ModelRequest,
} from './types.js';

// How Ollama, vLLM, llama.cpp and OpenRouter say that a model has no native tool calling.
const NO_TOOLS =
  /support\w* (tool|function)|tools? .{0,30}(not supported|unsupported|requires? --)/i;

const path = (given: string) =>
  given.endsWith('/chat/completions') ? given : `${given || '/v1'}/chat/completions`;

function toWire(message: ModelMessage): JsonObject {
  const { role, text: content } = message;
  if (role === 'tool') return { role, tool_call_id: message.callId, content };
  if (role === 'user' || !message.calls.length) return { role, content };
  const extras = asArray(message.memo);
  const tool_calls = message.calls.map(({ id, name, arguments: args }, index) => ({
    id,
    type: 'function',
    function: { name, arguments: stringifyJson(args) },
    extra_content: extras[index],
  }));
  return { role, content, tool_calls };
}

interface PartialCall {
  index: unknown;
  id: string;
  name: string;
  arguments: string;
  /** Gemini signs its calls here, and wants the signature back. */
  extra?: unknown;
}

function addPiece(calls: PartialCall[], piece: JsonObject): void {
  const id = asText(piece.id);
  const { name, arguments: args } = asObject(piece.function);
  let call = calls.findLast(({ index }) => index === piece.index);
  // Some servers give every call the same index, or none.
  if (!call || (id && call.id && id !== call.id && name)) {
    calls.push((call = { index: piece.index, id, name: '', arguments: '' }));
  }
  call.id ||= id;
  call.name ||= asText(name);
  call.arguments = append(call.arguments, isObject(args) ? stringifyJson(args) : args);
  call.extra ??= piece.extra_content;
}

async function complete(options: ModelOptions, request: ModelRequest): Promise<ModelReply> {
  const tools = request.tools.map(({ name, description, inputSchema: parameters }) => ({
    type: 'function',
    function: { name, description, parameters },
  }));
  const calls: PartialCall[] = [];
  let text = '';
  let finish = '';
  let other: JsonObject | undefined;
  let understood = false;
  const ended = await post(options, request, {
    api: 'OpenAI',
    path,
    headers: {},
    keyHeaders: { Authorization: `Bearer ${options.key}` },
    body: {
      model: options.model,
      stream: true,
      messages: [{ role: 'system', content: request.system }, ...request.messages.map(toWire)],
      tools: tools.length ? tools : undefined,
    },
    onData(data) {
      if (Array.isArray(data.choices)) understood = true;
      else other ??= data;
      const choice = asObject(asArray(data.choices)[0]);
      const delta = asObject(choice.delta ?? choice.message);
      const piece = asText(delta.content) + asText(delta.refusal);
      text = append(text, piece);
      request.onText(piece);
      for (const call of asArray(delta.tool_calls)) addPiece(calls, asObject(call));
      finish ||= asText(choice.finish_reason);
    },
  });
  if (!understood && other) {
    throw assistantError('modelBadAnswer', { api: 'OpenAI', detail: Object.keys(other).join() });
  }
  if (!ended && !finish) throw assistantError('modelCutOff');
  return { text, calls, truncated: finish === 'length', memo: calls.map(({ extra }) => extra) };
}

/** A model behind OpenAI's Chat Completions API, or behind a server that imitates it. */
export function openAiModel(options: ModelOptions): ModelAdapter {
  let takesTools = true;
  return async (request) => {
    try {
      if (takesTools) return await complete(options, request);
    } catch (error) {
      if (!detailsOf(error).status || !NO_TOOLS.test(toError(error).message)) throw error;
      takesTools = false;
    }
    return complete(options, { ...request, tools: [] });
  };
}
