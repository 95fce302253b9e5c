import * as oauth from 'oauth4webapi';
import { ignore } from '../base/async.js';
import { asArray } from '../base/values.js';
import type { Authorizer, Challenge } from '../protocol/transports/http.js';
import type { HeaderMap } from '../protocol/types.js';
import { bearerParameters, discover, requireSecure, type Discovery } from './discovery.js';
import { authError } from './errors.js';
import { chooseClient, type ClientChoice } from './registration.js';
import { authenticate, explain, requestOptions } from './requests.js';
import { STATE_PREFIX } from './return.js';
import { readSecret, writeSecret } from './storage.js';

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

/** All that the tab keeps for one endpoint. */
interface Grant {
  server: oauth.AuthorizationServer;
  client: oauth.Client;
  resource: string;
  /** What was asked for, so that a step-up loses none of it. */
  scope: string;
  accessToken?: string;
  refreshToken?: string;
  expires?: number;
}

// By endpoint, not by session: a service may revoke the grant if one refresh token is used twice.
const refreshes = new Map<string, Promise<void>>();

/** OAuth 2.1 for one endpoint. Sessions for the same endpoint in one tab share their tokens. */
export class OAuthSession implements Authorizer {
  constructor(readonly options: OAuthOptions) {}

  get signedIn(): boolean {
    return Boolean(this.grant?.accessToken);
  }

  async headers(): Promise<HeaderMap> {
    if ((this.grant?.expires ?? Infinity) <= Date.now()) await this.refresh();
    return this.currentHeaders();
  }

  /** Refreshes a refused token silently. It never asks the user. */
  async recover({ status }: Challenge, sent: HeaderMap): Promise<boolean> {
    const isSame = () => this.currentHeaders().Authorization === sent.Authorization;
    if (status === 401 && this.signedIn && isSame()) {
      if (this.grant?.refreshToken) await this.refresh();
      else this.dropTokens();
    }
    return this.signedIn && !isSame();
  }

  /** The authorization code flow, for the challenge of a 401 or of a 403 that wants more scope. */
  async signIn({ challenge }: Challenge, { redirect, authorize, signal }: SignIn): Promise<void> {
    try {
      requireSecure(redirect);
      const asked = bearerParameters(challenge);
      const found = await discover(this.options.endpoint, asked.get('resource_metadata'), signal);
      const { server, resource } = found;
      this.checkIssuer(server.issuer);
      const scope = this.chooseScope(found, asked.get('scope'));
      const client = await chooseClient(server, this.options, { redirect, scope, signal });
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
        prompt: scope.split(' ').includes('offline_access') ? 'consent' : '',
      };
      for (const [name, value] of Object.entries(query))
        if (value) url.searchParams.set(name, value);

      const response = await oauth.authorizationCodeGrantRequest(
        server,
        client,
        authenticate(client),
        oauth.validateAuthResponse(server, client, await authorize(url), state),
        redirect,
        verifier,
        { ...requestOptions(signal), additionalParameters: { resource } },
      );
      const tokens = await oauth.processAuthorizationCodeResponse(server, client, response);
      signal?.throwIfAborted();
      this.keep({ server, client, resource, scope }, tokens);
    } catch (error) {
      signal?.throwIfAborted();
      throw explain(error);
    }
  }

  /** Forgets the tokens at once, and asks the service to revoke them where it can. */
  signOut(): void {
    const { grant } = this;
    this.grant = undefined;
    if (!grant?.server.revocation_endpoint) return;
    const { server, client, refreshToken, accessToken } = grant;
    for (const token of [refreshToken, accessToken]) {
      if (!token) continue;
      oauth
        .revocationRequest(server, client, authenticate(client), token, requestOptions())
        .catch(ignore);
    }
  }

  private get grant(): Grant | undefined {
    try {
      return JSON.parse(readSecret('oauth', this.options.endpoint) ?? '') as Grant;
    } catch {
      return undefined;
    }
  }

  private set grant(grant: Grant | undefined) {
    writeSecret('oauth', this.options.endpoint, grant && JSON.stringify(grant));
  }

  private currentHeaders(): HeaderMap {
    const token = this.grant?.accessToken;
    return token ? { Authorization: `Bearer ${token}` } : {};
  }

  private keep(grant: Grant, tokens: oauth.TokenEndpointResponse): void {
    this.grant = {
      ...grant,
      accessToken: tokens.access_token,
      refreshToken: tokens.refresh_token ?? grant.refreshToken,
      expires: tokens.expires_in ? Date.now() + tokens.expires_in * 1000 : undefined,
    };
  }

  private dropTokens(): void {
    const none = { accessToken: undefined, refreshToken: undefined, expires: undefined };
    this.grant &&= { ...this.grant, ...none };
  }

  private refresh(): Promise<void> {
    const { endpoint } = this.options;
    const running =
      refreshes.get(endpoint) ?? this.redeem().finally(() => refreshes.delete(endpoint));
    refreshes.set(endpoint, running);
    return running;
  }

  private async redeem(): Promise<void> {
    const { grant } = this;
    if (!grant?.refreshToken) return;
    const { server, client, refreshToken, resource } = grant;
    const response = await oauth
      .refreshTokenGrantRequest(server, client, authenticate(client), refreshToken, {
        ...requestOptions(),
        additionalParameters: { resource },
      })
      .catch(ignore);
    // A service that is down has not refused the token, which may work later.
    if (!response || response.status >= 500 || response.status === 429) return;
    const tokens = await oauth.processRefreshTokenResponse(server, client, response).catch(ignore);
    // The user may have signed out, or in again, meanwhile.
    if (this.grant?.refreshToken !== refreshToken) return;
    if (tokens) this.keep(grant, tokens);
    else this.dropTokens();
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

  private chooseScope({ server, scopes }: Discovery, challenged?: string): string {
    const { scope: given, clientId } = this.options;
    const wanted = [this.grant?.scope, given, challenged, ...(given || challenged ? [] : scopes)];
    const names = new Set(wanted.join(' ').match(/\S+/g));
    // Alone it would replace the service's default scope, and a client registered by hand may lack it.
    if (names.size && !clientId && asArray(server.scopes_supported).includes('offline_access')) {
      names.add('offline_access');
    }
    return [...names].join(' ');
  }
}
