import type { SilenceTimer } from '../../base/async.js';
import type { McpError } from '../../base/errors.js';
import { stringifyJson } from '../../base/json.js';
import type { Secrets } from '../../base/secrets.js';
import { asText } from '../../base/values.js';
import { excerpt, protocolError } from '../errors.js';
import type { Message, RequestOptions } from '../types.js';

export interface Pending {
  id: number;
  method: string;
  options: RequestOptions;
  timer: SilenceTimer;
  signal: AbortSignal;
  /** What came that may have been meant as the answer. It is the failure if no better one comes. */
  stray?: McpError;
  answer(message: Message, size: number): void;
  fail(error: Error): void;
}

const PARSE_ERROR = -32700;
const VERSION = String.raw`"jsonrpc"\s*:\s*"2\.0"`;
const ID = String.raw`"id"\s*:\s*(\d+)`;
// Only at either end of the text is an `id` surely the message's own.
const LEADING_ID = new RegExp(String.raw`^\s*\{\s*(?:${VERSION}\s*,\s*)?${ID}\s*,\s*"(?!method)`);
const TRAILING_ID = new RegExp(String.raw`${ID}\s*(?:,\s*${VERSION}\s*)?\}\s*$`);

/** The id of the request that a text answers, where that is plain though the text is no JSON. */
function answeredId(text: string): number | undefined {
  if (!/"(result|error)"\s*:/.test(text)) return undefined;
  const [, id] = LEADING_ID.exec(text.slice(0, 200)) ?? TRAILING_ID.exec(text.slice(-200)) ?? [];
  return id ? +id : undefined;
}

/** What began like JSON was probably the answer. Other noise leaves the server silent. */
export const silenceError = (seconds: number, stray?: McpError): McpError =>
  stray && /^[[{]/.test(asText(stray.params.detail))
    ? stray
    : protocolError('timeout', { seconds });

/**
 * The requests that await an answer, and which of them a flawed one is meant for. A `carrier` is the
 * request on whose own stream something came.
 */
export class PendingRequests extends Map<unknown, Pending> {
  private lastId = 0;
  /**
   * Simple servers answer a notification too, with an error that has no id. One may still come until
   * a request with a higher id than this is answered.
   */
  private notifiedAfter?: number;

  constructor(
    private readonly isShared: boolean,
    private readonly secrets: Secrets,
  ) {
    super();
  }

  nextId(): number {
    return ++this.lastId;
  }

  noteNotification(): void {
    this.notifiedAfter = this.lastId;
  }

  /** Hands an answer to its request, and tells whether there was one. */
  settle(answer: Message, size: number, carrier?: Pending): boolean {
    const { id, error } = answer;
    const named = id == null ? undefined : this.get(Number(id));
    if (named && (!carrier || named === carrier)) {
      if (named.id > (this.notifiedAfter ?? 0)) this.notifiedAfter = undefined;
      named.answer(answer, size);
      return true;
    }
    const isLate = !carrier && Number(id) > 0 && Number(id) <= this.lastId;
    const waiting = isLate ? [] : this.waiting(carrier);
    const mayAnswerNotification = this.notifiedAfter !== undefined && error?.code !== PARSE_ERROR;
    const [only] = carrier || (waiting.length === 1 && !mayAnswerNotification) ? waiting : [];
    // An error about a request that the server could not read has no id.
    if (only && id == null) {
      only.answer(answer, size);
      return true;
    }
    for (const request of waiting) {
      const detail = excerpt(stringifyJson(this.secrets.mask(answer)), this.secrets);
      request.stray = protocolError('wrongId', { id: request.id, detail });
      // On a request's own stream the right answer may still follow.
      if (request === only && !carrier) request.fail(request.stray);
    }
    return false;
  }

  /** Fails the request that a text plainly answers, and returns it. */
  settleUnparsed(text: string, carrier?: Pending): Pending | undefined {
    const id = answeredId(text);
    const waiting = this.waiting(carrier);
    const named = waiting.find((request) => request.id === id);
    const error = protocolError('unreadableAnswer', { detail: excerpt(text, this.secrets) });
    if (named) named.fail(error);
    else for (const request of waiting) request.stray = error;
    return named;
  }

  /** On a shared stream nothing ties a question or a log message to a call, so the newest takes it. */
  claimant({ method }: Message): Pending | undefined {
    if (method !== 'elicitation/create' && method !== 'notifications/message') return undefined;
    return [...this.values()].findLast(({ options }) => options.onElicit ?? options.onLog);
  }

  private waiting(carrier?: Pending): Pending[] {
    if (carrier) return this.has(carrier.id) ? [carrier] : [];
    if (!this.isShared) return [];
    return [...this.values()].filter(({ method }) => method !== 'subscriptions/listen');
  }
}
