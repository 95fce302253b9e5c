import { tryParse } from '../base/attempt.js';
import { stringifyJson } from '../base/json.js';
import type { Secrets } from '../base/secrets.js';
import { asText, isObject, type JsonObject } from '../base/values.js';
import { failure, type Caller, type Outcome } from './caller.js';
import { assistantError } from './errors.js';
import { askModel } from './models/ask.js';
import type { ModelAdapter, ModelMessage } from './models/types.js';
import { cut, resultsInText, systemPrompt, type Briefing } from './prompt.js';
import { proseSoFar, readTextCalls, withoutThinking } from './text-calls.js';
import type { Toolbox } from './toolbox.js';
import type { ShowStep, TextStep, Turn } from './turn.js';

const MAX_STEPS = 8;
const MAX_CALLS_PER_STEP = 16;
const LONGEST_NAME = 200;

export interface LoopContext {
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

/** A call as the model made it. `args` is undefined where it wrote no JSON object. */
interface Call {
  id: string;
  name: string;
  args?: JsonObject;
}

/** The adapters whose models have made a native call. JSON in their answers is only text. */
const native = new WeakSet<ModelAdapter>();

function readCall({ id, name, arguments: given }: JsonObject): Call {
  const args = typeof given === 'string' ? tryParse(given.trim() || '{}') : (given ?? {});
  return {
    id: asText(id),
    name: asText(name).slice(0, LONGEST_NAME),
    args: isObject(args) ? args : undefined,
  };
}

const signatureOf = ({ name, args }: Call) => stringifyJson([name, args ?? null]);

// Nine letters and digits, which is all that Mistral's templates take.
const newCallId = () => Math.random().toString(36).slice(2, 11).padEnd(9, '0');

function nativeMessages(text: string, memo: unknown, results: (Call & Outcome)[]): ModelMessage[] {
  const calls = results.map(({ id, name, args = {} }) => ({
    id,
    // A name that the model made up must not spoil the next request.
    name: name.replace(/[^\w-]/g, '_').slice(0, 64) || '_',
    arguments: args,
  }));
  return [
    { role: 'assistant', text, calls, memo },
    ...results.map(({ id, text, isError }) => ({
      role: 'tool' as const,
      callId: id,
      text,
      isError,
    })),
  ];
}

function textMessages(text: string, memo: unknown, results: (Call & Outcome)[]): ModelMessage[] {
  const reply: ModelMessage[] = text ? [{ role: 'assistant', text, calls: [], memo }] : [];
  return results.length ? [...reply, { role: 'user', text: resultsInText(results) }] : reply;
}

/** Asks the model and runs its calls, step by step, until it answers in words. */
export class ToolLoop {
  /** Fixed for the turn, since a model's signed thinking is tied to the system prompt. */
  private readonly describesTools: boolean;
  private readonly madeCalls = new Set<string>();

  constructor(
    private turn: Turn,
    private readonly context: LoopContext,
  ) {
    this.describesTools = !native.has(context.adapter);
  }

  async run(): Promise<void> {
    for (let step = 0; step < MAX_STEPS; step++) if (await this.step()) return;
    this.context.signal.throwIfAborted();
    throw assistantError('assistantTooManySteps', { count: MAX_STEPS });
  }

  /** Resolves to true when the model has finished. */
  private async step(): Promise<boolean> {
    const { adapter, secrets, signal } = this.context;
    signal.throwIfAborted();
    const followsCall = this.turn.steps.at(-1)?.kind === 'call';
    const say = this.show<TextStep>({ kind: 'text', text: '' });
    const reply = await this.ask(say);
    const text = secrets.redact(withoutThinking(reply.text)).trim();
    const isNative = reply.calls.length > 0;
    if (isNative) native.add(adapter);
    const { calls, shown } = native.has(adapter)
      ? { calls: reply.calls.map(readCall), shown: text }
      : this.callsInText(text);
    say({ text: shown, failures: undefined });
    // A call that was cut short may look whole.
    if (reply.refused) throw assistantError('modelRefused');
    if (reply.truncated) throw assistantError('modelOutOfTokens');
    // After a call, whose outcome shows, a model may well have nothing to add.
    if (!text && !isNative && !followsCall) throw assistantError('modelEmpty');
    if (calls.length > MAX_CALLS_PER_STEP) {
      throw assistantError('assistantTooManyCalls', { count: MAX_CALLS_PER_STEP });
    }
    const results = await this.performAll(calls);
    const added = (isNative ? nativeMessages : textMessages)(text, reply.memo, results);
    this.change({ messages: [...this.turn.messages, ...added] });
    return !results.length;
  }

  private ask(say: (changes: Partial<TextStep>) => void) {
    const { adapter, toolbox, briefing, history, secrets, timeout, signal } = this.context;
    const offered = toolbox.offer(this.turn.ranking);
    const tools = secrets.mask(toolbox.describe(offered));
    const others = toolbox.otherNames(this.turn.ranking);
    const system = secrets.redact(systemPrompt(briefing, this.describesTools ? tools : [], others));
    const sent = { system, tools, messages: [...history, ...this.turn.messages] };
    this.change({ sent, offered: offered.map(({ id }) => id) });
    const readable = native.has(adapter) ? withoutThinking : proseSoFar;
    let failures: Error[] = [];
    return askModel(adapter, {
      ...sent,
      timeout,
      signal,
      onDraft: (draft) => say({ text: secrets.redact(readable(draft)) }),
      onRetry: (error) => say({ failures: (failures = [...failures, error]) }),
    });
  }

  /** An answer that is just calls is hidden. One with prose around them may only quote them. */
  private callsInText(text: string): { calls: Call[]; shown: string } {
    const { toolbox } = this.context;
    const isTool = (name: string) => name === toolbox.searchName || Boolean(toolbox.byName(name));
    const written = readTextCalls(text, isTool);
    const calls = written.calls.map((call) => readCall({ ...call }));
    if (!written.prose) return { calls, shown: '' };
    const fresh = calls.filter((call) => !this.madeCalls.has(signatureOf(call)));
    if (fresh.length) this.change({ hasQuotedCall: true });
    return { calls: fresh, shown: text };
  }

  private async performAll(calls: Call[]): Promise<(Call & Outcome)[]> {
    const { history, secrets } = this.context;
    const messages = [...history, ...this.turn.messages];
    const usedIds = new Set(messages.map((each) => each.role === 'tool' && each.callId));
    const results = [];
    for (const call of calls) {
      const id = call.id && !usedIds.has(call.id) ? call.id : newCallId();
      usedIds.add(id);
      this.madeCalls.add(signatureOf(call));
      const { text, isError } = await this.perform(call);
      results.push({ ...call, id, isError, text: cut(secrets.redact(text)) });
    }
    return results;
  }

  private async perform({ name, args }: Call): Promise<Outcome> {
    const { toolbox, caller, signal } = this.context;
    if (signal.aborted) return failure('This call was stopped. It did not run.');
    if (args && name === toolbox.searchName) return this.search(asText(args.query));
    const entry = toolbox.byName(name);
    // A model that knew only the tool's name needs its schema to correct the call.
    if (entry && !this.turn.offered.includes(entry.id)) this.promote([entry.id]);
    if (args && entry) {
      const options = { show: this.show, signal, alwaysAsk: this.turn.hasQuotedCall };
      return caller.call(entry, toolbox.argumentsFor(entry, args), options);
    }
    const error = assistantError(args ? 'assistantNoSuchTool' : 'assistantBadArguments', { name });
    this.show({ kind: 'call', name, args: args ?? {}, state: 'refused', error });
    return failure(error.message);
  }

  private async search(query: string): Promise<Outcome> {
    const { toolbox } = this.context;
    const found = await toolbox.search(query);
    this.show({ kind: 'search', query, found });
    this.promote(found);
    return { text: toolbox.report(found), isError: false };
  }

  private promote(ids: string[]): void {
    this.change({ ranking: [...new Set([...ids, ...this.turn.ranking])] });
  }

  private readonly show: ShowStep = (step) => {
    const index = this.turn.steps.length;
    this.change({ steps: [...this.turn.steps, step] });
    return (changes) =>
      this.change({ steps: this.turn.steps.with(index, (step = { ...step, ...changes })) });
  };

  private change(changes: Partial<Turn>): void {
    this.context.onChange((this.turn = { ...this.turn, ...changes }));
  }
}
