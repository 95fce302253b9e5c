import { detailsOf, hasCode } from '../../base/errors.js';
import type { Client } from '../../protocol/client/client.js';
import { diagnose } from '../../protocol/diagnosis/diagnose.js';
import { protocolError } from '../../protocol/errors.js';
import type { Challenge } from '../../protocol/transports/http.js';
import { isModern } from '../../protocol/versions.js';
import type { ConnectionConfig } from './config.js';

/** Finds the cause of a failure, with a challenge where credentials would fix it. */
export async function explain(
  failure: Error,
  { url = '', credentials, apiKeyHeader }: ConnectionConfig,
  client: Client | undefined,
  wasConnected: boolean,
  signal: AbortSignal,
): Promise<{ cause: Error; challenge?: Challenge }> {
  const { url: adopted = url, hasSession = false } = client?.route ?? {};
  const version = client?.server.protocolVersion;
  const followsHandshake = Boolean(
    !wasConnected && client?.route.url && version && !isModern(version),
  );
  let cause = await diagnose(failure, {
    url: adopted,
    hasSession,
    followsHandshake,
    credentials,
    signal,
  });
  const { status = 0, challenge, mayHaveRun } = detailsOf(cause);
  // Gateways answer a missing or wrong key with either status, and name no challenge.
  const refusesKey =
    apiKeyHeader &&
    (detailsOf(failure).status === 401 ||
      (status === 403 && !wasConnected && !/origin/i.test(failure.message)));
  if (refusesKey && !mayHaveRun) cause = protocolError('unauthorized', {}, { status, challenge });
  const isChallenge = status === 401 || hasCode(cause, 'unauthorized');
  return { cause, challenge: isChallenge ? { status, challenge } : undefined };
}
