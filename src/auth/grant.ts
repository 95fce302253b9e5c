import { parseStored, readSecret, writeSecret } from './storage.js';
import type { Parties, Tokens } from './tokens.js';

/** All that the tab keeps of its sign-in to one endpoint. */
export interface Grant extends Parties, Partial<Tokens> {
  resource: string;
  /** What was asked for, so that a step-up loses none of it. */
  scope: string;
  /** Names the sign-in. Only the tabs that hold a copy of it know this. */
  id: string;
  /** How often the refresh token has been replaced. */
  generation: number;
}

export function readGrant(endpoint: string): Grant | undefined {
  const stored = parseStored<Grant>(readSecret('oauth', endpoint));
  // `id` and `generation` are optional in the stored format. All copies must agree on them.
  return stored && Object.assign({ id: stored.refreshToken ?? '', generation: 0 }, stored);
}

export function writeGrant(endpoint: string, grant: Grant | undefined): void {
  writeSecret('oauth', endpoint, grant && JSON.stringify(grant));
}

export const withoutTokens = (grant: Grant): Grant => ({
  ...grant,
  accessToken: undefined,
  refreshToken: undefined,
  expires: undefined,
});
