import { detailsOf, hasCode, McpError } from '../../base/errors.js';
import { signInStrings } from '../../locales/en/sign-in.js';
import type { BaseClient } from '../../protocol/client/base-client.js';
import { diagnose } from '../../protocol/diagnosis/diagnose.js';
import type { Challenge } from '../../protocol/transports/http.js';
import { isModern } from '../../protocol/versions.js';
import type { ConnectionConfig } from './config.js';

/** Finds the cause of a failure, with a challenge where credentials would fix it. */
export async function explain(
  failure: Error,
  { url = '', credentials, apiKeyHeader }: ConnectionConfig,
  client: BaseClient | undefined,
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
  const { status = 0, challenge, explanation, mayHaveRun } = detailsOf(cause);
  // Gateways answer a missing or wrong key with either status, and name no challenge.
  const refusesKey =
    apiKeyHeader &&
    (hasCode(failure, 'unauthorized') ||
      (status === 403 && !wasConnected && !/origin/i.test(failure.message)));
  const asked = { status, challenge, explanation };
  if (refusesKey && !mayHaveRun)
    cause = new McpError(
      'unauthorized',
      signInStrings.keyRequired,
      {},
      { ...asked, wording: 'keyRequired' },
    );
  // A key that may not do one thing can be replaced, too.
  const isChallenge =
    status === 401 ||
    hasCode(cause, 'unauthorized') ||
    (apiKeyHeader && wasConnected && status === 403);
  return { cause, challenge: isChallenge ? asked : undefined };
}
