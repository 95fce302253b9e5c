import { addArguments, isLabelled, Secrets } from '../../base/secrets.js';
import { asArray, asObject, asText } from '../../base/values.js';
import type { CallMark } from '../../protocol/serve/messages.js';
import type { Message } from '../../protocol/types.js';

const CALL = /^(tools\/call|prompts\/get|resources\/read|tasks\/)/;
// The answer and what the server wrote just before it come through two pipes, in either order.
const TRAILING_MILLISECONDS = 25;
// Files are stamped by a coarser clock, which lags by up to one tick.
const FILE_CLOCK_MILLISECONDS = 20;
const KEPT_MILLISECONDS = 10_000;

interface Span {
  start: number;
  end: number;
  /** A start of the server has none. */
  call?: CallMark;
}

/** When the server was starting or answering, so that what it writes can be put down to that. */
export class Activity {
  /** Those among the calls' arguments, which a server may well log. */
  readonly secrets = new Secrets(isLabelled);
  /** When the server last finished starting. */
  lastReady = 0;
  private spans: Span[] = [];
  private readonly schemas = new Map<unknown, unknown>();

  /** The calls under way, or else the one that has only just ended. */
  get calls(): CallMark[] {
    const recent = this.spansAt(Date.now());
    const open = recent.filter(({ end }) => end === Infinity);
    return (open.length ? open : recent.slice(-1)).flatMap(({ call }) => call ?? []);
  }

  wasBusyAt(fileTime: number): boolean {
    return [fileTime, fileTime + FILE_CLOCK_MILLISECONDS].some((time) => this.spansAt(time).length);
  }

  followStart<Value>(opening: Promise<Value>): Promise<Value> {
    return opening.finally(this.begin()).finally(() => (this.lastReady = Date.now()));
  }

  /** Follows a tab's request until `answer` has dealt with it. */
  async follow(request: Message, sent: number, answer: () => Promise<Message>): Promise<void> {
    const { method = '' } = request;
    const { name, arguments: args } = asObject(request.params);
    addArguments(this.secrets, this.schemas.get(name), asObject(args));
    const end = CALL.test(method) ? this.begin({ sent, name: asText(name) || undefined }) : null;
    const { result } = await answer().finally(end);
    if (method !== 'tools/list') return;
    for (const tool of asArray(result?.tools).map(asObject))
      this.schemas.set(tool.name, tool.inputSchema);
  }

  /** Returns the function that ends it. */
  private begin(call?: CallMark): () => void {
    const span: Span = { start: Date.now(), end: Infinity, call };
    this.spans = [...this.spans.filter(({ end }) => end > span.start - KEPT_MILLISECONDS), span];
    return () => void (span.end = Date.now());
  }

  private spansAt(time: number): Span[] {
    return this.spans.filter(
      ({ start, end }) => start <= time && time <= end + TRAILING_MILLISECONDS,
    );
  }
}
