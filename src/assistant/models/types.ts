import type { JsonObject } from '../../base/values.js';

/** A tool as a model sees it. The name and the schema suit every API. */
export interface ModelTool {
  name: string;
  description: string;
  inputSchema: JsonObject;
}

export interface ModelCall {
  id: string;
  name: string;
  arguments: JsonObject;
}

export type ModelMessage =
  | { role: 'user'; text: string }
  | { role: 'assistant'; text: string; calls: ModelCall[]; memo?: unknown }
  | { role: 'tool'; callId: string; text: string; isError: boolean };

export interface ModelRequest {
  system: string;
  messages: ModelMessage[];
  tools: ModelTool[];
  signal: AbortSignal;
  /** Takes each new piece of the answer. An empty piece says that the model is still at work. */
  onText: (piece: string) => void;
}

export interface ModelReply {
  text?: string;
  /** `arguments` is an object, or JSON text. */
  calls?: { id?: string; name: string; arguments?: JsonObject | string }[];
  /** True when the model ran out of tokens. */
  truncated?: boolean;
  /** True when the model declined to answer, or a content filter stopped it. */
  refused?: boolean;
  /** Any value. It comes back on this reply's message in later requests. */
  memo?: unknown;
}

/** Asks a model once. A plain string is a reply with only text. */
export type ModelAdapter = (
  request: ModelRequest,
) => Promise<ModelReply | string> | ModelReply | string;

export interface ModelOptions {
  /** The API's base URL, or the full URL of its chat endpoint. */
  url: string;
  model?: string;
  key?: string;
  fetch?: typeof fetch;
}
