import * as oauth from 'oauth4webapi';
import { ignore } from '../base/async.js';
import { asArray } from '../base/values.js';
import type { Authorizer, Challenge } from '../protocol/transports/http.js';
import type { HeaderMap } from '../protocol/types.js';
import { bearerParameters } from './challenge.js';
import { discover, requirePkce, requireSecure, type Discovery } from './discovery.js';
import { followCopies } from './duplicate-tabs.js';
import { authError } from './errors.js';
import { readGrant, writeGrant, type Grant } from './grant.js';
import { KeptClient } from './kept-client.js';
import { refresh } from './refresh.js';
import { chooseClient, type ClientChoice } from './registration.js';
import { explain } from './requests.js';
import { STATE_PREFIX } from './return.js';
import { scopeNames } from './scopes.js';
import { requestTokens, revoke, tokenError, tokensIn } from './tokens.js';

/** Every URL is absolute. */
export interface OAuthOptions extends ClientChoice {
  endpoint: string;
  /** Space-separated scopes to ask for, in place of those that the server lists. */
  scope?: string;
  /** The redirect address. `signInWithPopup` finds one where none is given. */
  redirect?: string;
}

export interface SignIn {
  redirect: string;
  /** Shows `url` to the user, and resolves to the query with which they come back. */
  authorize: (url: URL) => Promise<URLSearchParams>;
  signal?: AbortSignal;
}

/** OAuth 2.1 for one endpoint. Sessions for the same endpoint in one tab share their tokens. */
export class OAuthSession implements Authorizer {
  constructor(readonly options: OAuthOptions) {
    followCopies(options.endpoint);
  }

  get signedIn(): boolean {
    return Boolean(this.grant?.accessToken);
  }

  async headers(): Promise<HeaderMap> {
    const { expires = Infinity, refreshToken } = this.grant ?? {};
    // While the service is down, the server may still take the old token.
    if (refreshToken && expires <= Date.now()) await refresh(this.options.endpoint).catch(ignore);
    return this.currentHeaders();
  }

  /** Refreshes a refused token silently. It never asks the user, and rejects while the service is down. */
  async recover({ status }: Challenge, sent: HeaderMap): Promise<boolean> {
    const isSame = () => this.currentHeaders().Authorization === sent.Authorization;
    if (status === 401 && this.signedIn && isSame()) await refresh(this.options.endpoint);
    return this.signedIn && !isSame();
  }

  /** The authorization code flow, for the challenge of a 401 or of a 403 that wants more scope. */
  async signIn(challenge: Challenge, flow: SignIn): Promise<void> {
    try {
      const grant = await this.obtainGrant(challenge, flow);
      flow.signal?.throwIfAborted();
      this.grant = grant;
    } catch (error) {
      flow.signal?.throwIfAborted();
      throw explain(error);
    }
  }

  /** Forgets the tokens at once, and asks the service to revoke them where it can. */
  signOut(): void {
    const { grant } = this;
    this.grant = undefined;
    if (grant) for (const token of [grant.refreshToken, grant.accessToken]) revoke(grant, token);
  }

  private get grant(): Grant | undefined {
    return readGrant(this.options.endpoint);
  }

  private set grant(grant: Grant | undefined) {
    writeGrant(this.options.endpoint, grant);
    followCopies(this.options.endpoint);
  }

  private currentHeaders(): HeaderMap {
    const token = this.grant?.accessToken;
    return token ? { Authorization: `Bearer ${token}` } : {};
  }

  private async obtainGrant(
    { status, challenge }: Challenge,
    { redirect, authorize, signal }: SignIn,
  ): Promise<Grant> {
    requireSecure(redirect);
    const asked = bearerParameters(challenge);
    const found = await discover(this.options.endpoint, asked.get('resource_metadata'), signal);
    const { server, resource } = found;
    requirePkce(server, this.options.clientId);
    this.checkIssuer(server.issuer);
    const scopes = this.chooseScopes(found, asked.get('scope'));
    const scope = scopes.join(' ');
    const kept = new KeptClient(server, redirect, status === 403 ? this.grant?.client : undefined);
    const client = await chooseClient(found, this.options, kept, { redirect, scopes, signal });

    const state = STATE_PREFIX + oauth.generateRandomState();
    const verifier = oauth.generateRandomCodeVerifier();
    const url = new URL(server.authorization_endpoint ?? '');
    const query = {
      response_type: 'code',
      client_id: client.client_id,
      redirect_uri: redirect,
      code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
      state,
      resource,
      scope,
      // OpenID Connect ignores offline_access without it.
      prompt: scopes.includes('offline_access') ? 'consent' : '',
    };
    for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, value);
    signal?.throwIfAborted();
    const returned = await kept.observe(client, authorize(url));
    const code = oauth.validateAuthResponse(server, client, returned, state).get('code') ?? '';

    const parameters = { code, code_verifier: verifier, redirect_uri: redirect, resource };
    const answer = await requestTokens(
      { server, client },
      'authorization_code',
      parameters,
      signal,
    );
    const tokens = tokensIn(answer);
    if (!tokens) throw tokenError(answer);
    return { server, client, resource, scope, id: crypto.randomUUID(), generation: 0, ...tokens };
  }

  /** A registration belongs to the service that made it. */
  private checkIssuer(issuer: string): void {
    const { grant } = this;
    if (!grant || grant.server.issuer === issuer) return;
    if (grant.client.client_id === this.options.clientId) {
      throw authError('oauthIssuerChanged', { issuer });
    }
    this.grant = undefined;
  }

  private chooseScopes({ server, scopes }: Discovery, challenged?: string): string[] {
    const { scope: given, clientId } = this.options;
    const names = scopeNames(
      this.grant?.scope,
      given,
      challenged,
      ...(given || challenged ? [] : scopes),
    );
    // Alone it would replace the service's default scope, and a client registered by hand may lack it.
    const offline =
      names.length && !clientId && asArray(server.scopes_supported).includes('offline_access');
    return offline ? scopeNames(...names, 'offline_access') : names;
  }
}
