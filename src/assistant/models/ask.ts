import { abortable, childController, SilenceTimer } from '../../base/async.js';
import { detailsOf, hasCode, toError } from '../../base/errors.js';
import { asArray, asObject, asText } from '../../base/values.js';
import { isTransient, withRetries } from '../../protocol/client/retry.js';
import { assistantError } from '../errors.js';
import { append } from './text.js';
import type { ModelAdapter, ModelReply, ModelRequest } from './types.js';

const DRAFT_MILLISECONDS = 30;

const isWorthRetrying = (error: unknown) =>
  isTransient(error) ||
  // Anthropic's 529 means "overloaded", and Cloudflare's 520 to 524 are a gateway's failures.
  [408, 520, 521, 522, 523, 524, 529].includes(detailsOf(error).status ?? 0) ||
  hasCode(error, 'modelTimeout', 'modelCutOff', 'modelUnreachable');

export interface Asking extends Omit<ModelRequest, 'onText'> {
  /** Seconds of silence after which a try fails; 0 for none. */
  timeout: number;
  /** Takes the whole text so far, which starts again with each try. */
  onDraft: (text: string) => void;
  /** Takes the failure of a try that another will follow. */
  onRetry?: (error: Error) => void;
}

async function askOnce(adapter: ModelAdapter, { timeout, onDraft, ...request }: Asking) {
  request.signal.throwIfAborted();
  const attempt = childController(request.signal);
  const silence = new SilenceTimer(timeout * 1000 || Infinity);
  void silence.expired.then(() =>
    attempt.abort(assistantError('modelTimeout', { seconds: timeout })),
  );
  let draft = '';
  let report: ReturnType<typeof setTimeout> | undefined;
  const flush = () => {
    clearTimeout(report);
    report = undefined;
    onDraft(draft);
  };
  flush();
  const onText = (piece: string) => {
    if (attempt.signal.aborted) return;
    silence.touch();
    draft = append(draft, piece);
    // Each report has the whole text read again, so pieces are gathered for a while.
    if (piece) report ??= setTimeout(flush, DRAFT_MILLISECONDS + draft.length / 200);
  };
  try {
    const pending = Promise.resolve(adapter({ ...request, signal: attempt.signal, onText }));
    const answer = await abortable(pending, attempt.signal);
    const reply: ModelReply = typeof answer === 'string' ? { text: answer } : asObject(answer);
    return {
      ...reply,
      text: append('', asText(reply.text) || draft),
      calls: asArray(reply.calls).map(asObject),
    };
  } finally {
    silence.stop();
    attempt.abort();
    flush();
  }
}

/** Asks a model, and up to three more times after a timeout or a passing failure. */
export function askModel(adapter: ModelAdapter, { onRetry, ...asking }: Asking) {
  const shouldRetry = (error: unknown) => {
    if (!isWorthRetrying(error)) return false;
    asking.onDraft('');
    onRetry?.(toError(error));
    return true;
  };
  return withRetries(() => askOnce(adapter, asking), shouldRetry, asking.signal);
}
