import { ignore, sleep } from '../../base/async.js';
import { hasCode } from '../../base/errors.js';
import { asObject } from '../../base/values.js';
import type { StreamPosition } from '../transports/streamable-http.js';
import type { HttpRecord } from '../types.js';
import { LIST_GROUPS } from './lists.js';
import { isTransient } from './retry.js';
import type { ClientOptions, Session } from './session.js';

const MOST_FAILURES = 5;
// A stream that lasted this long was working, and a proxy's idle limit probably ended it.
const HEALTHY_MILLISECONDS = 10_000;

/**
 * Keeps the server's stream of notifications open until `signal` aborts. A refusal is no error.
 * `onAnswer` is called once an older server has opened or refused it.
 */
export async function keepListening(
  session: Session,
  uris: string[],
  signal: AbortSignal,
  { onGap, onStreamLost }: ClientOptions,
  onAnswer: () => void,
): Promise<void> {
  const { rpc, http, modern, server } = session;
  // Some older servers, those on the Go SDK among them, log nothing until a level is set.
  if (!modern && server.capabilities.logging) {
    session.send('logging/setLevel', { level: 'debug' }).catch(ignore);
  }
  const changing = LIST_GROUPS.filter((list) => asObject(server.capabilities[list]).listChanged);
  const notifications = {
    ...Object.fromEntries(changing.map((list) => [`${list}ListChanged`, true])),
    ...(uris.length > 0 && { resourceSubscriptions: uris }),
  };
  if (modern ? !changing.length && !uris.length : !http) return;

  const position: StreamPosition = {};
  const onHttp = ({ status }: HttpRecord) => status && onAnswer();
  const listen = async () => {
    if (modern)
      await session.send('subscriptions/listen', { notifications }, { signal, timeout: 0 });
    else await http?.listen({ signal, headers: rpc.headers, ...rpc.inbox, onHttp }, position);
  };
  let hasOpened = false;
  let wasOpen = true;
  for (let failures = 0; failures < MOST_FAILURES; failures++) {
    const opened = Date.now();
    const before = position.lastEventId;
    const error = await listen().catch((thrown: unknown) => thrown);
    if (signal.aborted) return;
    const hasEnded = !error || hasCode(error, 'noAnswer');
    hasOpened ||= hasEnded || hasCode(error, 'bridgeFailed');
    if (hasOpened && !hasEnded && (wasOpen || !isTransient(error))) onStreamLost?.();
    // An older server that offers no GET stream often refuses it at the CORS preflight.
    const isNotOffered = !modern && !hasOpened && hasCode(error, 'unreachable');
    if (isNotOffered || (error && !isTransient(error) && !hasCode(error, 'bridgeFailed'))) return;
    wasOpen = hasEnded;
    // A 2025-11-25 server may end each stream early on purpose, to be polled.
    if (Date.now() - opened > HEALTHY_MILLISECONDS || position.lastEventId !== before) failures = 0;
    await sleep(Math.max(position.retry ?? 500 * 2 ** failures, 100), signal).catch(ignore);
    if (signal.aborted) return;
    if (hasEnded && !position.lastEventId) onGap?.();
  }
}
