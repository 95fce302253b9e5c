import { stringifyJson } from '../../base/json.js';
import { asArray, asObject, asText, isObject, type JsonObject } from '../../base/values.js';
import { append } from './text.js';

interface StreamedCall {
  index: unknown;
  id: string;
  name: string;
  arguments: string;
  /** Gemini signs its calls here, and wants the signature back. */
  extra?: unknown;
}

const partsOf = (content: unknown): JsonObject[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : asArray(content).map(asObject);

const textOf = (parts: JsonObject[]): string =>
  parts.map(({ type, text }) => (type === 'text' ? asText(text) : '')).join('');

/** A Chat Completions message, put together from the deltas of a stream. */
export class StreamedReply {
  text = '';
  refused = false;
  readonly calls: StreamedCall[] = [];
  /** `reasoning_content`, as DeepSeek and llama.cpp send it. */
  reasoning?: string;
  /** `reasoning_details`, as OpenRouter sends them. */
  readonly details: JsonObject[] = [];
  /** The `thinking` parts of `content`, as Mistral sends them. */
  thinking = '';

  /** Returns what the delta adds to the text. */
  add(delta: JsonObject): string {
    const parts = partsOf(delta.content);
    const refusal = [delta, ...parts].map(({ refusal }) => asText(refusal)).join('');
    const piece = textOf(parts) + refusal;
    this.text = append(this.text, piece);
    this.refused ||= refusal !== '';
    if (typeof delta.reasoning_content === 'string') {
      this.reasoning = append(this.reasoning, delta.reasoning_content);
    }
    this.thinking = append(this.thinking, textOf(parts.flatMap((part) => partsOf(part.thinking))));
    for (const detail of asArray(delta.reasoning_details)) this.addDetail(asObject(detail));
    for (const call of asArray(delta.tool_calls)) this.addCall(asObject(call));
    return piece;
  }

  /** A signature covers a whole block, so its fragments are joined again. */
  private addDetail(piece: JsonObject): void {
    const last = this.details.at(-1);
    const field = piece.type === 'reasoning.summary' ? 'summary' : 'text';
    const continues =
      last &&
      piece.type !== 'reasoning.encrypted' &&
      last.type === piece.type &&
      last.index === piece.index &&
      !(last.signature && piece[field]);
    if (!continues) return void this.details.push({ ...piece });
    const joined = append(last[field], piece[field]);
    for (const [key, value] of Object.entries(piece)) if (value) last[key] ||= value;
    last[field] = joined;
  }

  private addCall(piece: JsonObject): void {
    const id = asText(piece.id);
    const { name, arguments: args } = asObject(piece.function);
    let call = this.calls.findLast(({ index }) => index === piece.index);
    // Some servers give every call the same index, or none.
    if (!call || (id && call.id && id !== call.id && name)) {
      this.calls.push((call = { index: piece.index, id, name: '', arguments: '' }));
    }
    call.id ||= id;
    call.name ||= asText(name);
    call.arguments = append(call.arguments, isObject(args) ? stringifyJson(args) : args);
    call.extra ??= piece.extra_content;
  }
}
