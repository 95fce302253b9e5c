import { detailsOf, hasCode, toError } from '../../base/errors.js';
import { asText } from '../../base/values.js';
import type { Session } from './session.js';

// How servers built on the TypeScript SDK's examples refuse a session that they do not know.
const UNKNOWN_SESSION = /^Bad Request: (No valid session ID|Server not initialized)/;

/**
 * Whether an error refuses the session, and so shows that its request did not run. Many servers
 * answer 400 where 404 is due, in words of their own. They then say the same to a ping.
 */
export async function refusesSession(
  { rpc: channel, timeout }: Session,
  sessionId: string | undefined,
  error: unknown,
): Promise<boolean> {
  if (hasCode(error, 'sessionExpired')) return true;
  const { status = 0, rpc } = detailsOf(error);
  const isSuspect =
    [400, 409, 410, 422].includes(status) ||
    (hasCode(error, 'rpcError', 'httpError') && /session/i.test(error.message));
  if (!sessionId || !isSuspect) return false;
  if (status === 400 && UNKNOWN_SESSION.test(asText(rpc?.message))) return true;
  const headers = { 'Mcp-Session-Id': sessionId };
  return channel.request('ping', {}, { timeout }, { headers }).then(
    () => false,
    (refusal: unknown) => toError(refusal).message === toError(error).message,
  );
}
