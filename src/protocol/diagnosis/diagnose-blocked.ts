import { ignore, sleep } from '../../base/async.js';
import { type McpError } from '../../base/errors.js';
import { maskUrl } from '../../base/secrets.js';
import { protocolError } from '../errors.js';
import { probeHead } from '../transports/probe.js';
import { diagnosis } from './errors.js';
import { isLoopback, needsLocalNetworkClick } from './local-network.js';
import { findNearbyEndpoint, hasResourceMetadata, JSON_BODY, ping, type Target } from './ping.js';

const PROTOCOL_HEADERS =
  'Content-Type, Authorization, MCP-Protocol-Version, Mcp-Method, Mcp-Name, Mcp-Session-Id, Last-Event-ID';
// Browsers have split the first permission into the other two.
const LOCAL_PERMISSIONS = ['local-network-access', 'loopback-network', 'local-network'];

export const EXPOSE_HEADERS =
  'Access-Control-Expose-Headers: Mcp-Session-Id, WWW-Authenticate, Retry-After';

const titleCase = (name: string) => name.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());

function allowHeaders(used: string[]): string {
  const known = PROTOCOL_HEADERS.toLowerCase().split(', ');
  const more = used.filter((name) => !known.includes(name)).map(titleCase);
  return `Access-Control-Allow-Headers: ${[PROTOCOL_HEADERS, ...more].join(', ')}`;
}

function corsHeaders({ credentials }: Target, used: string[]): string {
  return [
    `Access-Control-Allow-Origin: ${location.origin}`,
    ...(credentials === 'include' ? ['Access-Control-Allow-Credentials: true'] : []),
    'Access-Control-Allow-Methods: GET, POST, DELETE',
    allowHeaders(used),
    EXPOSE_HEADERS,
  ].join('\n');
}

/**
 * A browser reports every refusal as the same network error. This finds the cause by elimination:
 * which of several plainer requests get through? `sent` names the failed request's headers.
 */
export async function diagnoseBlocked(
  target: Target,
  sent: string[],
): Promise<McpError | undefined> {
  const used = [...new Set(['content-type', ...sent])].filter((name) => name !== 'accept');
  const params = { origin: location.origin };
  const fix = corsHeaders(target, used);
  const [plain, json, blockedByPage] = await Promise.all([
    ping(target),
    ping(target, JSON_BODY),
    violatesContentPolicy(target),
  ]);
  const answer = json ?? plain;
  if (!answer) return blockedByPage ? contentPolicy(target) : diagnoseUnreadable(target, fix);
  if (answer.redirected) {
    const url = maskUrl(answer.url);
    return protocolError('redirected', { url }, { fix: url });
  }
  if (!target.crossOrigin) return undefined;

  const allowed = await Promise.all(
    used.map(async (name) =>
      name === 'content-type' ? json : ping(target, { ...(json && JSON_BODY), [name]: 'probe' }),
    ),
  );
  const missing = used.filter((_, index) => !allowed[index]);
  if (missing.length === used.length) {
    if (answer.status === 403) return diagnosis('diagnosisOrigin', params, { fix: params.origin });
    // A server that allows some other header does answer preflights.
    if (!(await ping(target, { authorization: 'probe' }))) {
      const elsewhere = answer.status === 404 && (await findNearbyEndpoint(target));
      return elsewhere || diagnosis('diagnosisPreflight', {}, { fix });
    }
  }
  if (missing.length) {
    const names = missing.map(titleCase).join(', ');
    return diagnosis('diagnosisAllowHeaders', { names }, { fix: allowHeaders(used) });
  }
  return target.credentials === 'include'
    ? diagnosis('diagnosisAllowCredentials', params, { fix })
    : undefined;
}

/** No answer could be read at all. */
async function diagnoseUnreadable(target: Target, fix: string): Promise<McpError> {
  const { url, signal } = target;
  const params = { origin: location.origin };
  if (target.crossOrigin && (await probeHead(url, { mode: 'no-cors', signal }))) {
    const [elsewhere, isProtected] = await Promise.all([
      findNearbyEndpoint(target),
      hasResourceMetadata(target),
    ]);
    if (elsewhere) return elsewhere;
    return isProtected
      ? diagnosis('diagnosisHiddenSignIn', params, { fix, status: 401 })
      : diagnosis('diagnosisAllowOrigin', params, { fix });
  }
  const { protocol, hostname } = new URL(url);
  const shown = { url: maskUrl(url) };
  // An http page is always told "denied", whatever the cause.
  if (isSecureContext && needsLocalNetworkClick(url) && (await isLocalNetworkDenied(hostname))) {
    return diagnosis('diagnosisLocalDenied');
  }
  if (location.protocol === 'https:' && protocol === 'http:' && !isLoopback(hostname)) {
    return diagnosis('diagnosisMixedContent', {}, { fix: shown.url.replace('http:', 'https:') });
  }
  if (needsLocalNetworkClick(url)) return diagnosis('diagnosisLocalNetwork', shown);
  return diagnosis(navigator.onLine ? 'diagnosisUnreachable' : 'diagnosisOffline', shown);
}

function contentPolicy({ url }: Target): McpError {
  const { origin } = new URL(url);
  return diagnosis('diagnosisContentPolicy', { origin }, { fix: `connect-src 'self' ${origin}` });
}

/** Listens while the other probes start. The browser reports a violation in a later task. */
async function violatesContentPolicy({ url }: Target): Promise<boolean> {
  let violated = false;
  const notice = ({ blockedURI, disposition, effectiveDirective }: SecurityPolicyViolationEvent) =>
    (violated ||=
      disposition === 'enforce' &&
      effectiveDirective === 'connect-src' &&
      blockedURI.startsWith(new URL(url).origin));
  addEventListener('securitypolicyviolation', notice);
  await sleep(50);
  removeEventListener('securitypolicyviolation', notice);
  return violated;
}

async function isLocalNetworkDenied(hostname: string): Promise<boolean> {
  const [either, loopback, local] = LOCAL_PERMISSIONS;
  for (const name of [isLoopback(hostname) ? loopback : local, either]) {
    const status = await navigator.permissions
      .query({ name } as PermissionDescriptor)
      .catch(ignore);
    if (status) return status.state === 'denied';
  }
  return false;
}
