import { sleep } from '../../base/async.js';
import { detailsOf, hasCode } from '../../base/errors.js';

const RETRIES = 3;
// A server that asks for a longer pause than this gets the reader's attention instead.
const LONGEST_WAIT_SECONDS = 5;

/** The server, or a gateway before it, says "not now". */
export const isBusy = (error: unknown): boolean =>
  [429, 502, 503, 504].includes(detailsOf(error).status ?? 0);

export const isTransient = (error: unknown): boolean =>
  isBusy(error) || detailsOf(error).status === 500 || hasCode(error, 'unreachable', 'noAnswer');

/** Repeats a request that changes nothing, with backoff. */
export async function withRetries<T>(
  read: () => Promise<T>,
  shouldRetry: (error: unknown) => boolean,
  signal?: AbortSignal,
): Promise<T> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await read();
    } catch (error) {
      const seconds = detailsOf(error).retryAfter ?? 0.2 * 2 ** attempt;
      if (attempt === RETRIES || seconds > LONGEST_WAIT_SECONDS || !shouldRetry(error)) throw error;
      await sleep(seconds * 1000, signal);
    }
  }
}
