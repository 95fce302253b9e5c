import type { Secrets } from '../base/secrets.js';
import { asText, isObject, type JsonObject } from '../base/values.js';
import { failure, type Caller, type Outcome } from './caller.js';
import { assistantError } from './errors.js';
import { askModel } from './models/ask.js';
import { tryParse } from './models/text.js';
import type { ModelAdapter, ModelMessage } from './models/types.js';
import { cut, resultsInText, systemPrompt, type Briefing } from './prompt.js';
import { proseSoFar, readTextCalls, withoutThinking } from './text-calls.js';
import type { Toolbox } from './toolbox.js';
import type { ShowStep, Step, Turn } from './turn.js';

export const MAX_STEPS = 8;
const MAX_CALLS_PER_STEP = 16;
const LONGEST_NAME = 200;

/** What a turn works with. */
export interface Workplace {
  adapter: ModelAdapter;
  toolbox: Toolbox;
  caller: Caller;
  secrets: Secrets;
  briefing: Briefing;
  /** The messages of earlier turns. */
  history: ModelMessage[];
  timeout: number;
  signal: AbortSignal;
  onChange: (turn: Turn) => void;
}

/** The adapters whose models have made a native call, and so need no tools in the prompt. */
const native = new WeakSet<ModelAdapter>();

/** An object, or undefined where the model wrote something else. */
function readArguments(given: unknown): JsonObject | undefined {
  const value = typeof given === 'string' ? tryParse(given.trim() || '{}') : (given ?? {});
  return isObject(value) ? value : undefined;
}

// Nine letters and digits, which is all that Mistral's templates take.
const newCallId = () => Math.random().toString(36).slice(2, 11).padEnd(9, '0');

/** Asks the model and runs its calls, step by step, until it answers in words. */
export class ToolLoop {
  private readonly describesTools: boolean;

  constructor(
    private turn: Turn,
    private readonly place: Workplace,
  ) {
    this.describesTools = !native.has(place.adapter);
  }

  async run(): Promise<void> {
    for (let step = 0; step < MAX_STEPS; step++) if (await this.step()) return;
    this.place.signal.throwIfAborted();
    throw assistantError('assistantTooManySteps', { count: MAX_STEPS });
  }

  /** Resolves to true when the model has finished. */
  private async step(): Promise<boolean> {
    const { adapter, toolbox, briefing, history, secrets, timeout, signal } = this.place;
    signal.throwIfAborted();
    const offered = toolbox.offer(this.turn.offered);
    const tools = secrets.mask(toolbox.describe(offered));
    const system = secrets.redact(systemPrompt(briefing, this.describesTools ? tools : []));
    const sent = { system, tools, messages: [...history, ...this.turn.messages] };
    this.change({ sent, offered: offered.map(({ id }) => id) });

    const say = this.show<Step>({ kind: 'text', text: '' });
    const onDraft = (draft: string) => say({ text: secrets.redact(proseSoFar(draft)) });
    const reply = await askModel(adapter, { ...sent, timeout, signal, onDraft });
    const text = secrets.redact(withoutThinking(reply.text)).trim();
    const isNative = reply.calls.length > 0;
    const isTool = (name: string) => name === toolbox.searchName || Boolean(toolbox.byName(name));
    const written = isNative ? { calls: reply.calls, prose: text } : readTextCalls(text, isTool);
    say({ text: written.prose });
    // A call that was cut short may look whole.
    if (reply.refused) throw assistantError('modelRefused');
    if (reply.truncated) throw assistantError('modelOutOfTokens');
    // After a call, a model may well have nothing to add.
    if (!text && !isNative && this.turn.messages.length < 2) throw assistantError('modelEmpty');
    if (written.calls.length > MAX_CALLS_PER_STEP) {
      throw assistantError('assistantTooManyCalls', { count: MAX_CALLS_PER_STEP });
    }

    const usedIds = new Set(sent.messages.map((each) => each.role === 'tool' && each.callId));
    const results = [];
    for (const call of written.calls as JsonObject[]) {
      const name = asText(call.name).slice(0, LONGEST_NAME);
      const id = asText(call.id) && !usedIds.has(asText(call.id)) ? asText(call.id) : newCallId();
      usedIds.add(id);
      const args = readArguments(call.arguments);
      const { text, isError } = await this.perform(name, args);
      results.push({ id, name, args, isError, text: cut(secrets.redact(text)) });
    }

    const added: ModelMessage[] = [];
    if (isNative) {
      native.add(adapter);
      const calls = results.map(({ id, name, args = {} }) => ({
        id,
        // A name that the model made up must not spoil the next request.
        name: name.replace(/[^\w-]/g, '_').slice(0, 64) || '_',
        arguments: args,
      }));
      added.push({ role: 'assistant', text, calls, memo: reply.memo });
      for (const { id, text, isError } of results) {
        added.push({ role: 'tool', callId: id, text, isError });
      }
    } else {
      if (text) added.push({ role: 'assistant', text, calls: [] });
      if (results.length) added.push({ role: 'user', text: resultsInText(results) });
    }
    this.change({ messages: [...this.turn.messages, ...added] });
    return !results.length;
  }

  private async perform(name: string, args: JsonObject | undefined): Promise<Outcome> {
    const { toolbox, caller, signal } = this.place;
    if (signal.aborted) return failure('The reader stopped this call. It did not run.');
    if (args && name === toolbox.searchName) return this.search(asText(args.query));
    const entry = toolbox.byName(name);
    if (args && entry)
      return caller.call(entry, toolbox.argumentsFor(entry, args), this.show, signal);
    const error = assistantError(args ? 'assistantNoSuchTool' : 'assistantBadArguments', { name });
    this.show({ kind: 'call', name, args: args ?? {}, state: 'refused', error });
    return failure(error.message);
  }

  private async search(query: string): Promise<Outcome> {
    const { toolbox } = this.place;
    const matches = await toolbox.match(query, '');
    const entries = toolbox.offer(matches.map(({ name }) => name));
    const found = entries.map(({ id }) => id);
    this.show({ kind: 'search', query, found });
    this.change({ offered: [...found, ...this.turn.offered] });
    return { text: toolbox.report(entries), isError: false };
  }

  private readonly show: ShowStep = (step) => {
    const index = this.turn.steps.length;
    this.change({ steps: [...this.turn.steps, step] });
    return (changes) =>
      this.change({ steps: this.turn.steps.with(index, (step = { ...step, ...changes })) });
  };

  private change(changes: Partial<Turn>): void {
    this.place.onChange((this.turn = { ...this.turn, ...changes }));
  }
}
