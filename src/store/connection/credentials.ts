import type { OAuthSession } from '../../auth/oauth.js';
import { readSecret } from '../../auth/storage.js';
import type { Authorizer, Challenge } from '../../protocol/transports/http.js';
import type { HeaderMap } from '../../protocol/types.js';
import type { ConnectionConfig } from './config.js';

type SignInCode = [typeof import('../../auth/popup.js'), OAuthSession];

/** What the reader has given for one endpoint: a key, or a sign-in. */
export class Credentials implements Authorizer {
  oauth?: OAuthSession;
  prepared?: SignInCode;

  constructor(
    readonly endpoint: string,
    private readonly config: ConnectionConfig,
    private readonly onExpire: () => void,
  ) {}

  get kind(): 'key' | 'oauth' {
    return this.config.apiKeyHeader ? 'key' : 'oauth';
  }

  get present(): boolean {
    return Boolean(this.kind === 'key' ? readSecret('key', this.endpoint) : this.oauth?.signedIn);
  }

  async headers(): Promise<HeaderMap> {
    const name = this.config.apiKeyHeader;
    const secret = readSecret(this.kind, this.endpoint);
    if (!secret) return {};
    // Without a wait where it can, since a sign-out follows the request that ends the session at once.
    if (!name) return this.tokenHeaders(this.oauth ?? (await this.session()));
    const lacksScheme = /^authorization$/i.test(name) && !secret.includes(' ');
    return { [name]: lacksScheme ? `Bearer ${secret}` : secret };
  }

  async recover(challenge: Challenge, sent: HeaderMap): Promise<boolean> {
    return (await this.oauth?.recover(challenge, sent)) ?? false;
  }

  /** Loads the sign-in code ahead of the click, since a popup must open at once. */
  async prepareSignIn(): Promise<SignInCode> {
    return (this.prepared ??= await Promise.all([import('../../auth/popup.js'), this.session()]));
  }

  /** A refresh that the service refuses ends the sign-in, though the server may answer without it. */
  private async tokenHeaders(oauth: OAuthSession): Promise<HeaderMap> {
    const headers = await oauth.headers();
    if (!this.present) this.onExpire();
    return headers;
  }

  private async session(): Promise<OAuthSession> {
    const { OAuthSession } = await import('../../auth/oauth.js');
    const {
      oauthClientId: clientId,
      oauthClientMetadata: clientMetadata,
      oauthScope: scope,
      oauthRedirect: redirect,
    } = this.config;
    return (this.oauth ??= new OAuthSession({
      endpoint: this.endpoint,
      clientId,
      clientMetadata,
      scope,
      redirect,
    }));
  }
}
