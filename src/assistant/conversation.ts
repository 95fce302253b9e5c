import { abortable, childController } from '../base/async.js';
import { toError } from '../base/errors.js';
import { Observable } from '../base/observable.js';
import { Secrets } from '../base/secrets.js';
import type { Entry } from '../store/catalogue.js';
import type { Store } from '../store/store.js';
import { Caller } from './caller.js';
import { assistantError } from './errors.js';
import { findTools } from './find-tools.js';
import { historyOf } from './history.js';
import { ToolLoop } from './loop.js';
import type { ModelAdapter, ModelMessage } from './models/types.js';
import type { Briefing } from './prompt.js';
import type { Match } from './shortlist/shortlist.js';
import { Toolbox } from './toolbox.js';
import { answerOf, lastAnswered, type Turn } from './turn.js';

export interface AskOptions {
  /** The message before this one, where the page shows it in a chat of its own. */
  previous?: string;
  /** Do nothing, and ask no model, unless some tool matches. */
  onlyIfMatched?: boolean;
  signal?: AbortSignal;
}

export interface Answer {
  status: 'answered' | 'unmatched' | 'no-model' | 'stopped';
  /** What the model said to the reader. */
  text: string;
  matches: Match[];
}

/** Read afresh for each message. */
export interface ConversationSettings extends Omit<Briefing, 'opening'> {
  adapter?: ModelAdapter;
  greeting?: string;
  /** Seconds of silence after which a model request fails. */
  timeout?: number;
}

/** What a conversation needs of the page. */
export interface ConversationHost {
  settings(): Promise<ConversationSettings>;
  /** The reader's key for the model, which must not reach a prompt. */
  key?(): string | undefined;
  onError?(error: Error): void;
}

export interface ConversationState {
  /** Oldest first. */
  turns: Turn[];
  droppedTurns: number;
  busy: boolean;
  /** The tools that the reader lets run unasked. */
  allowed: Entry[];
}

const MAX_MESSAGE_CHARACTERS = 32_000;
const KEPT_TURNS = 50;
const EMPTY: ConversationState = { turns: [], droppedTurns: 0, busy: false, allowed: [] };
let nextId = 0;

/** A reader's talk with a model about one playground's tools. */
export class Conversation extends Observable<ConversationState> {
  private readonly secrets = new Secrets();
  private readonly toolbox: Toolbox;
  private readonly caller: Caller;
  private control?: AbortController;

  constructor(
    readonly store: Store,
    private readonly host: ConversationHost,
  ) {
    super(EMPTY);
    this.toolbox = new Toolbox(store);
    this.caller = new Caller(store, this.secrets);
    store.onSignOut((serverKey) => this.forgetServer(serverKey));
  }

  revoke(entry: Entry): void {
    this.caller.revoke(entry);
    this.update({ allowed: this.caller.allowed });
  }

  /** Throws if the message cannot be taken now. */
  check(message: string): void {
    if (this.state.busy) throw assistantError('assistantBusy');
    if (message.length > MAX_MESSAGE_CHARACTERS) throw assistantError('assistantTooLong');
  }

  async ask(message: string, options: AskOptions = {}): Promise<Answer> {
    this.check(message);
    if (!message.trim()) return { status: 'unmatched', text: '', matches: [] };
    const text = this.redact(message);
    const messages: ModelMessage[] = [{ role: 'user', text }];
    const turn = { id: nextId++, text, messages, opening: options.previous };
    return this.work(
      { ...turn, state: 'working', ranking: [], offered: [], total: 0, steps: [] },
      options,
    );
  }

  /** Takes the last turn up where it ended. No call is made again. */
  async retry(): Promise<Answer> {
    this.check('');
    const turn = this.state.turns.at(-1);
    if (turn?.state !== 'failed' && turn?.state !== 'stopped') return this.ask('');
    // The answer that broke off is written again.
    const steps = turn.steps.at(-1)?.kind === 'text' ? turn.steps.slice(0, -1) : turn.steps;
    return this.work({ ...turn, steps, state: 'working', error: undefined }, {});
  }

  stop(): void {
    this.control?.abort();
  }

  /** Forgets the messages, and what the reader has allowed. */
  clear(): void {
    this.stop();
    this.control = undefined;
    for (const entry of this.caller.allowed) this.caller.revoke(entry);
    this.update(EMPTY);
  }

  /** The model may have retold a server's results anywhere, so only a call under way stays. */
  private forgetServer(key: string): void {
    const { turns } = this.state;
    const callsIn = (turn?: Turn) =>
      (turn?.steps ?? []).flatMap((step) =>
        step.kind === 'call' && step.entry?.server.key === key ? step : [],
      );
    if (!turns.some((turn) => callsIn(turn).length)) return;
    const last = turns.at(-1);
    const steps = callsIn(last)
      .filter(({ runId }) => this.store.state.runs.some(({ id }) => id === runId))
      .map((step) => ({ ...step, state: 'stopped' as const, mayHaveRun: true }));
    this.clear();
    if (!last || !steps.length) return;
    const messages = last.messages.slice(0, 1);
    this.update({ turns: [{ ...last, state: 'stopped', steps, messages, sent: undefined }] });
  }

  /** Neither the model's own key nor a credential for a server may reach a prompt. */
  private redact(text: string): string {
    this.secrets.add(this.host.key?.() ?? '');
    this.caller.learnServerSecrets();
    return this.secrets.redact(text);
  }

  private async work(turn: Turn, { signal: outer, onlyIfMatched }: AskOptions): Promise<Answer> {
    const control = (this.control = childController(outer));
    const { signal } = control;
    const earlier = this.state.turns.filter(({ id }) => id !== turn.id);
    const { droppedTurns } = this.state;
    const isUnwanted = () => onlyIfMatched && !turn.matches?.length;
    const change = (changes: Partial<Turn>) => {
      turn = { ...turn, ...changes };
      if (this.control !== control) return;
      const turns = isUnwanted() ? earlier : [...earlier, turn];
      this.update({
        turns: turns.slice(-KEPT_TURNS),
        droppedTurns: droppedTurns + Math.max(0, turns.length - KEPT_TURNS),
        busy: turn.state === 'working',
        allowed: this.caller.allowed,
      });
    };
    const end = (status: Answer['status']): Answer => {
      change({ state: status === 'unmatched' ? 'answered' : status });
      return { status, text: answerOf(turn), matches: turn.matches ?? [] };
    };

    try {
      change({});
      const { toolbox, caller, secrets, host, store } = this;
      const settings = await abortable(host.settings(), signal);
      const { adapter, greeting, timeout = 60, ...briefing } = settings;
      await toolbox.ready(signal);
      // A server that has only just connected may have brought its key.
      const text = this.redact(turn.text);
      change({ text, messages: turn.messages.with(0, { role: 'user', text }) });
      const found = await findTools(toolbox, turn, earlier, { greeting, hasModel: !!adapter });
      signal.throwIfAborted();
      change(found);
      if (isUnwanted()) return end('unmatched');
      if (!adapter) {
        // A playground that shows one tool keeps showing it.
        if (turn.suggestion && !store.state.settings.tool) store.select(turn.suggestion);
        return end('no-model');
      }
      const history = historyOf(earlier);
      const opening = turn.opening ?? (lastAnswered(earlier) ? undefined : greeting);
      const context = { adapter, toolbox, caller, secrets, history, timeout, signal };
      await new ToolLoop(turn, {
        ...context,
        briefing: { ...briefing, opening },
        onChange: change,
      }).run();
      return end('answered');
    } catch (thrown) {
      if (signal.aborted) return end('stopped');
      const error = toError(thrown);
      change({ state: 'failed', error });
      this.host.onError?.(error);
      throw thrown;
    } finally {
      control.abort();
    }
  }
}
