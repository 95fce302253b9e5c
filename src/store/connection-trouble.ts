import { detailsOf, hasCode } from '../base/errors.js';
import { diagnose } from '../protocol/diagnosis/diagnose.js';
import { protocolError } from '../protocol/errors.js';
import type { Connection } from './connection/connection.js';

/** Finds the cause of a failure. Where credentials would mend it, the connection then asks for them. */
export async function explain(
  connection: Connection,
  failure: Error,
  signal: AbortSignal,
): Promise<Error> {
  const { url = '', credentials, apiKeyHeader } = connection.config;
  const { url: adopted = url, hasSession = false } = connection.client?.route ?? {};
  let error = await diagnose(failure, { url: adopted, hasSession, credentials, signal });
  const { status = 0, challenge, mayHaveRun } = detailsOf(error);
  // Gateways answer a missing or wrong key with either status, and name no challenge.
  const refusesKey =
    apiKeyHeader &&
    (detailsOf(failure).status === 401 ||
      (status === 403 && connection.state.status !== 'ready' && !/origin/i.test(failure.message)));
  if (refusesKey && !mayHaveRun) error = protocolError('unauthorized', {}, { status, challenge });
  if (status === 401 || hasCode(error, 'unauthorized')) {
    if (!apiKeyHeader) await connection.credentials.prepareSignIn();
    if (!signal.aborted) connection.update({ challenge: { status, challenge } });
  }
  return error;
}
