import { redeemOnce } from './duplicate-tabs.js';
import { readGrant, withoutTokens, writeGrant, type Grant } from './grant.js';
import { requestTokens, revoke, tokensIn } from './tokens.js';

// By endpoint, since all boxes of one endpoint share its refresh token.
const running = new Map<string, Promise<void>>();

/**
 * Renews the endpoint's tokens, or drops them where that is refused or not possible. It rejects, and
 * keeps them, while the service is down.
 */
export function refresh(endpoint: string): Promise<void> {
  const renewal = running.get(endpoint) ?? renew(endpoint).finally(() => running.delete(endpoint));
  running.set(endpoint, renewal);
  return renewal;
}

async function renew(endpoint: string): Promise<void> {
  const grant = readGrant(endpoint);
  if (!grant) return;
  const { refreshToken } = grant;
  if (!refreshToken) return writeGrant(endpoint, withoutTokens(grant));
  await redeemOnce(endpoint, grant, () => redeem(endpoint, grant, refreshToken));
}

async function redeem(endpoint: string, grant: Grant, spent: string): Promise<void> {
  const parameters = { refresh_token: spent, resource: grant.resource };
  const tokens = tokensIn(await requestTokens(grant, 'refresh_token', parameters));
  const current = readGrant(endpoint);
  // The reader may have signed out, or in again, meanwhile.
  if (!current) return revoke(grant, tokens?.refreshToken ?? tokens?.accessToken);
  if (current.refreshToken !== spent) return;
  if (!tokens) return writeGrant(endpoint, withoutTokens(grant));
  const { refreshToken = spent } = tokens;
  const generation = grant.generation + (refreshToken === spent ? 0 : 1);
  writeGrant(endpoint, { ...grant, ...tokens, refreshToken, generation });
}
