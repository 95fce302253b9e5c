import { hasCode } from '../base/errors.js';
import { stringifyJson } from '../base/json.js';
import type { ModelMessage } from './models/types.js';
import { cut } from './prompt.js';
import { answerOf, withoutMemos, type Turn } from './turn.js';

const HISTORY_CHARACTERS = 24_000;

const sizeOf = (messages: ModelMessage[]) => stringifyJson(withoutMemos(messages)).length;
const reply = (text: string): ModelMessage => ({ role: 'assistant', text, calls: [] });

// A model goes on refusing for as long as the refused message stays in the conversation.
const wasRefused = ({ error, messages }: Turn) =>
  hasCode(error, 'modelRefused') && messages.length < 2;

/** The latest turns that fit: whole, or else only their words. */
export function historyOf(turns: Turn[]): ModelMessage[] {
  const history: ModelMessage[] = [];
  let room = HISTORY_CHARACTERS;
  for (const turn of turns.filter((turn) => !wasRefused(turn)).reverse()) {
    const { messages, text, state } = turn;
    // Some chat templates insist that the two sides take turns.
    const noAnswer = state === 'stopped' ? '[Stopped by the reader.]' : '[No answer.]';
    const whole = messages.at(-1)?.role === 'assistant' ? messages : [...messages, reply(noAnswer)];
    const words: ModelMessage[] = [
      { role: 'user', text: cut(text) },
      reply(cut(answerOf(turn)) || noAnswer),
    ];
    const fitting = [whole, words].find((form) => sizeOf(form) <= room);
    if (!fitting) break;
    room -= sizeOf(fitting);
    history.unshift(...fitting);
  }
  return history;
}
