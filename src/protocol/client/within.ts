import { abortable, childController, ignore, sleep } from '../../base/async.js';
import { protocolError } from '../errors.js';

/** Waits for a step of connecting that is no request, and so has no timeout of its own. */
export async function within(seconds: number, work: Promise<void>, signal: AbortSignal) {
  const control = childController(signal);
  sleep(seconds * 1000, control.signal).then(
    () => control.abort(protocolError('timeout', { seconds })),
    ignore,
  );
  await abortable(work, control.signal).finally(() => control.abort());
}
