import { tryParse } from '../base/attempt.js';
import { asText, isObject, type JsonObject } from '../base/values.js';

export interface TextCall {
  name: string;
  /** What stood there: an object, JSON text, or the whole call where that is broken JSON. */
  arguments: unknown;
}

// Each broken object is read to the end of the text, so their number is bounded.
const MOST_BROKEN_OBJECTS = 32;
const CALL_START = /^\{\s*["']?tool["']?\s*:\s*["']([^"']{1,200})["']/;
const OPENING = /(```\w*|<tool_call>)$/;
const CLOSING = /^\s*(```|<\/tool_call>)/;

/** A reasoning model's notes to itself, in which it may weigh calls that it does not make. */
export const withoutThinking = (text: string): string =>
  text.replace(/^\s*<think>[^]*?(<\/think>|$)/, '');

/** The position after the brace that closes the one at `start`, or -1. */
function endOfObject(text: string, start: number): number {
  let depth = 0;
  let quoted = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') quoted = !quoted;
    else if (quoted) at += character === '\\' ? 1 : 0;
    else if (character === '{') depth++;
    else if (character === '}' && !--depth) return at + 1;
  }
  return -1;
}

function brokenCallIn(source: string): TextCall | undefined {
  const name = CALL_START.exec(source)?.[1];
  return name ? { name, arguments: source } : undefined;
}

function callIn(value: JsonObject, isTool: (name: string) => boolean): TextCall | undefined {
  const args = value.parameters ?? value.arguments;
  const name = asText(value.tool) || asText(value.name);
  // Data has keys called "name" or "tool" too, so one sign alone makes no call.
  const signs = [asText(value.tool), args !== undefined, isTool(name)].filter(Boolean);
  return signs.length > 1 ? { name, arguments: args } : undefined;
}

/** Finds each `{"tool": …, "parameters": …}` in a reply, and gives the prose around them. */
export function readTextCalls(text: string, isTool: (name: string) => boolean) {
  const calls: TextCall[] = [];
  const starts = /\{\s*(["']|tool\b)/g;
  let prose = '';
  let copied = 0;
  let broken = 0;
  for (let match; broken < MOST_BROKEN_OBJECTS && (match = starts.exec(text));) {
    const closed = endOfObject(text, match.index);
    const end = closed < 0 ? text.length : closed;
    const source = text.slice(match.index, end);
    const value = tryParse(source);
    const call = isObject(value) ? callIn(value, isTool) : brokenCallIn(source);
    if (call || value) starts.lastIndex = end;
    else broken++;
    if (!call) continue;
    calls.push(call);
    prose += between(text.slice(copied, match.index), copied > 0, true);
    copied = end;
  }
  return { calls, prose: (prose + between(text.slice(copied), copied > 0, false)).trim() };
}

/** Prose without the fences of the calls at its sides. */
function between(text: string, afterCall: boolean, beforeCall: boolean): string {
  const rest = afterCall ? text.replace(CLOSING, '') : text;
  return beforeCall ? `${rest.trimEnd().replace(OPENING, '').trimEnd()}\n\n` : rest.trimStart();
}

/** The part of an unfinished reply that is surely prose. */
export function proseSoFar(draft: string): string {
  const text = withoutThinking(draft);
  const start = text.search(/\{\s*("?$|"(t|to|too|tool)$|"tool")|<tool_call>/);
  return (start < 0 ? text : between(text.slice(0, start), false, true)).trim();
}
