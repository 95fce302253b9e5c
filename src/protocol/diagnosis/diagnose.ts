import { ignore } from '../../base/async.js';
import { McpError } from '../../base/errors.js';
import { maskUrl } from '../../base/secrets.js';
import { asText } from '../../base/values.js';
import { perhapsRan } from '../errors.js';
import { probeHead } from '../transports/probe.js';
import { diagnoseBlocked, EXPOSE_HEADERS } from './diagnose-blocked.js';
import { diagnosis } from './errors.js';
import { findNearbyEndpoint, hasResourceMetadata, JSON_BODY, ping, type Target } from './ping.js';

export interface DiagnosisContext {
  url: string;
  credentials?: RequestCredentials;
  /** True if the server gave a session id that the page could read. */
  hasSession: boolean;
  /** True where the older era's handshake has just succeeded, and the next request failed. */
  followsHandshake?: boolean;
  signal: AbortSignal;
}

// How the official SDKs word their refusal of a request that lacks its session id.
const WANTS_SESSION = /session[ -]?id|session initiali[sz]ation|not initiali[sz]ed/i;

/**
 * Looks for the cause of a failure, with probes that carry no credential and run no tool.
 * Resolves to a better error, or else to the same one.
 */
export async function diagnose(error: Error, context: DiagnosisContext): Promise<Error> {
  if (!(error instanceof McpError)) return error;
  const better = await findCause(error, context).catch(ignore);
  if (!better || context.signal.aborted) return error;
  const { mayHaveRun, ...known } = error.details;
  Object.assign(better.details, { ...known, ...better.details });
  return mayHaveRun ? perhapsRan(better) : better;
}

async function findCause(error: McpError, context: DiagnosisContext) {
  const inPage = 'document' in globalThis;
  const crossOrigin = inPage && new URL(context.url).origin !== origin;
  const target = { ...context, crossOrigin };
  const { status = 0, contentType, challenge, retryAfter, headerNames = [], rpc } = error.details;
  const url = maskUrl(context.url);

  switch (error.code) {
    case 'unreachable':
      return inPage ? diagnoseBlocked(target, headerNames) : undefined;
    case 'redirectHidden':
      return findNearbyEndpoint(target);
    case 'unauthorized':
      return !crossOrigin || challenge || (await hasResourceMetadata(target))
        ? undefined
        : diagnosis('diagnosisExposeChallenge', {}, { fix: EXPOSE_HEADERS });
    case 'httpError':
    case 'rpcError':
    case 'notMcp':
      break;
    default:
      return undefined;
  }
  const wantsSession =
    (context.followsHandshake && [400, 404, 422].includes(status)) ||
    (status < 500 && WANTS_SESSION.test(error.message));
  if (crossOrigin && !context.hasSession && wantsSession) {
    return diagnosis('diagnosisExposeSession', {}, { fix: EXPOSE_HEADERS });
  }
  if (status === 403) {
    const mayBeOrigin = /origin|insufficient_scope|^\W*(message\W*)?(forbidden\W*)?$/i.test(
      asText(error.params.detail),
    );
    return inPage && mayBeOrigin ? diagnoseForbidden(target) : undefined;
  }
  if (retryAfter && (status === 429 || status === 503)) {
    return diagnosis('diagnosisRetryAfter', { status, seconds: retryAfter });
  }
  if (status === 429) return diagnosis('diagnosisRateLimit');
  // The server's own words say more than a guess.
  if (rpc) return undefined;
  if (status >= 502 && status <= 504) return diagnosis('diagnosisGateway', { status });
  if (status >= 500 && status !== 501) {
    return error.params.detail ? undefined : diagnosis('diagnosisServerError', { status });
  }
  const isPage = contentType === 'text/html' && status < 300;
  if (!isPage && ![404, 405, 501].includes(status)) return undefined;
  return (
    (await findNearbyEndpoint(target)) ??
    diagnosis(isPage || (await servesPage(target)) ? 'diagnosisWebPage' : 'diagnosisNotFound', {
      url,
      status,
    })
  );
}

/** A static host refuses the POST, and shows its page only to a GET. */
async function servesPage({ url, signal }: Target): Promise<boolean> {
  const response = await probeHead(url, { signal });
  return Boolean(response?.ok && response.headers.get('content-type')?.startsWith('text/html'));
}

/** A 403 that a harmless request with no credential also gets is about who asks, not about what. */
async function diagnoseForbidden(target: Target): Promise<McpError | undefined> {
  const answer = await ping(target, JSON_BODY);
  if (answer?.status === 403) return diagnosis('diagnosisOrigin', { origin }, { fix: origin });
  const hidesChallenge =
    target.crossOrigin && answer?.status === 401 && !answer.headers.has('www-authenticate');
  return hidesChallenge && (await hasResourceMetadata(target))
    ? diagnosis('diagnosisExposeChallenge', {}, { fix: EXPOSE_HEADERS })
    : undefined;
}
