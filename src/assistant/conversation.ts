import { abortable, childController } from '../base/async.js';
import { toError } from '../base/errors.js';
import { stringifyJson } from '../base/json.js';
import { Observable } from '../base/observable.js';
import { Secrets } from '../base/secrets.js';
import type { Entry } from '../store/catalogue.js';
import type { Store } from '../store/store.js';
import { Caller } from './caller.js';
import { assistantError } from './errors.js';
import { ToolLoop } from './loop.js';
import type { ModelAdapter, ModelMessage } from './models/types.js';
import { cut, type Briefing } from './prompt.js';
import type { Match } from './shortlist/shortlist.js';
import { Toolbox } from './toolbox.js';
import { answerOf, withoutMemos, type Turn } from './turn.js';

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

export interface ConversationState {
  /** Oldest first. */
  turns: Turn[];
  droppedTurns: number;
  busy: boolean;
}

const MAX_MESSAGE_CHARACTERS = 32_000;
const KEPT_TURNS = 50;
const HISTORY_CHARACTERS = 24_000;
// The tools that were just used stay on offer, since "now the other one" names none.
const CARRIED_TOOLS = 2;
const NO_ANSWER = '[No answer.]';
let nextId = 0;

const sizeOf = (messages: ModelMessage[]) => stringifyJson(withoutMemos(messages)).length;

/** The latest turns that fit: whole, or else only their words. One with no reply is left out. */
function historyOf(turns: Turn[]): ModelMessage[] {
  const history: ModelMessage[] = [];
  let room = HISTORY_CHARACTERS;
  for (const turn of turns.filter(({ messages }) => messages.length > 1).reverse()) {
    const { messages, text } = turn;
    const answer: ModelMessage = {
      role: 'assistant',
      text: cut(answerOf(turn)) || NO_ANSWER,
      calls: [],
    };
    // Some chat templates insist that the two sides take turns.
    const whole =
      messages.at(-1)?.role === 'assistant'
        ? messages
        : [...messages, { ...answer, text: NO_ANSWER }];
    const words: ModelMessage[] = [{ role: 'user', text: cut(text) }, answer];
    const fitting = [whole, words].find((form) => sizeOf(form) <= room);
    if (!fitting) break;
    room -= sizeOf(fitting);
    history.unshift(...fitting);
  }
  return history;
}

/** A reader's talk with a model about one playground's tools. */
export class Conversation extends Observable<ConversationState> {
  /** Texts that must never reach a prompt. */
  readonly secrets = new Secrets();
  private readonly toolbox: Toolbox;
  private readonly caller: Caller;
  private control?: AbortController;

  constructor(
    store: Store,
    private readonly settings: () => Promise<ConversationSettings>,
  ) {
    super({ turns: [], droppedTurns: 0, busy: false });
    this.toolbox = new Toolbox(store);
    this.caller = new Caller(store, this.secrets);
  }

  /** The tools that the reader lets run unasked. */
  get allowed(): Entry[] {
    return [...this.caller.allowed.values()].map(({ entry }) => entry);
  }

  revoke({ key }: Entry): void {
    this.caller.allowed.delete(key);
    this.update();
  }

  /** Throws if the message cannot be taken now. */
  check(message: string): void {
    if (this.state.busy) throw assistantError('assistantBusy');
    if (message.length > MAX_MESSAGE_CHARACTERS) throw assistantError('assistantTooLong');
  }

  async ask(message: string, options: AskOptions = {}): Promise<Answer> {
    this.check(message);
    if (!message.trim()) return { status: 'unmatched', text: '', matches: [] };
    this.caller.learnServerSecrets();
    const text = this.secrets.redact(message);
    const messages: ModelMessage[] = [{ role: 'user', text }];
    const turn = { id: nextId++, text, messages, opening: options.previous };
    return this.work({ ...turn, state: 'working', offered: [], total: 0, steps: [] }, options);
  }

  /** Takes the last turn up where it ended. No call is made again. */
  async retry(): Promise<Answer> {
    this.check('');
    const turn = this.state.turns.at(-1);
    return turn ? this.work({ ...turn, state: 'working', error: undefined }, {}) : this.ask('');
  }

  stop(): void {
    this.control?.abort();
  }

  /** Forgets the messages, and what the reader has allowed. */
  clear(): void {
    this.stop();
    this.control = undefined;
    this.caller.allowed.clear();
    this.update({ turns: [], droppedTurns: 0, busy: false });
  }

  private async work(turn: Turn, options: AskOptions): Promise<Answer> {
    const { toolbox, caller, secrets } = this;
    const control = (this.control = childController(options.signal));
    const { signal } = control;
    const earlier = this.state.turns.filter(({ id }) => id !== turn.id);
    const { droppedTurns } = this.state;
    let shown = !options.onlyIfMatched;
    const change = (changes: Partial<Turn>) => {
      turn = { ...turn, ...changes };
      if (this.control !== control) return;
      const turns = shown ? [...earlier, turn] : earlier;
      this.update({
        turns: turns.slice(-KEPT_TURNS),
        droppedTurns: droppedTurns + Math.max(0, turns.length - KEPT_TURNS),
        busy: turn.state === 'working',
      });
    };
    const end = (status: Answer['status']): Answer => {
      change({ state: status === 'unmatched' ? 'answered' : status });
      return { status, text: answerOf(turn), matches: turn.matches ?? [] };
    };

    try {
      change({});
      const {
        adapter,
        greeting,
        timeout = 60,
        ...briefing
      } = await abortable(this.settings(), signal);
      const last = earlier.findLast(({ messages }) => messages.length > 1);
      const history = historyOf(earlier);
      const previous = turn.opening ?? (last ? answerOf(last) || last.text : greeting);
      await toolbox.ready(signal);
      const matches = await toolbox.match(turn.text, previous ?? '');
      signal.throwIfAborted();
      if (!shown && !matches.length) return end('unmatched');
      shown = true;
      const ids = matches.map(({ name }) => name);
      change({ matches, total: toolbox.size });
      if (!adapter) return end('no-model');
      const used = (last?.steps ?? []).flatMap(
        (step) => (step.kind === 'call' && step.entry?.id) || [],
      );
      ids.splice(CARRIED_TOOLS + 1, 0, ...[...new Set(used)].slice(-CARRIED_TOOLS));
      change({ offered: [...turn.offered, ...ids] });
      const opening = turn.opening ?? (history.length ? undefined : greeting);
      const place = { adapter, toolbox, caller, secrets, history, timeout, signal };
      await new ToolLoop(turn, {
        ...place,
        briefing: { ...briefing, opening },
        onChange: change,
      }).run();
      return end('answered');
    } catch (thrown) {
      if (signal.aborted) return end('stopped');
      change({ state: 'failed', error: toError(thrown) });
      throw thrown;
    } finally {
      control.abort();
    }
  }
}
