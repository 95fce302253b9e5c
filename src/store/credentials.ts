import type { OAuthSession } from '../auth/oauth.js';
import { readSecret, writeSecret } from '../auth/storage.js';
import type { Authorizer, Challenge } from '../protocol/http.js';
import type { HeaderMap } from '../protocol/types.js';
import type { ConnectionConfig } from './connection-config.js';

/** What the reader has given for one endpoint: a key, or a sign-in. */
export class Credentials implements Authorizer {
  private oauth?: OAuthSession;
  private popup?: typeof import('../auth/popup.js');

  constructor(
    private readonly endpoint: string,
    private readonly config: ConnectionConfig,
  ) {}

  get present(): boolean {
    return Boolean(
      this.config.apiKeyHeader ? readSecret('key', this.endpoint) : this.oauth?.signedIn,
    );
  }

  async headers(): Promise<HeaderMap> {
    const name = this.config.apiKeyHeader;
    if (!name) return readSecret('oauth', this.endpoint) ? (await this.session()).headers() : {};
    const key = readSecret('key', this.endpoint);
    if (!key) return {};
    return { [name]: /^authorization$/i.test(name) && !key.includes(' ') ? `Bearer ${key}` : key };
  }

  async recover(challenge: Challenge, sent: HeaderMap): Promise<boolean> {
    return (await this.oauth?.recover(challenge, sent)) ?? false;
  }

  setKey(key: string): void {
    writeSecret('key', this.endpoint, key.trim());
  }

  /** Loads the sign-in code ahead of the click, since a popup must open at once. */
  async prepareSignIn(): Promise<void> {
    if (!this.config.apiKeyHeader)
      [this.popup] = await Promise.all([import('../auth/popup.js'), this.session()]);
  }

  async signIn(
    challenge: Challenge,
    signal: AbortSignal,
    onLink: (url: string) => void,
  ): Promise<void> {
    const popup = this.popup ?? (await import('../auth/popup.js'));
    await popup.signInWithPopup(this.oauth ?? (await this.session()), challenge, {
      signal,
      onLink,
    });
  }

  forget(): void {
    writeSecret('key', this.endpoint, undefined);
    void this.oauth?.signOut();
  }

  private async session(): Promise<OAuthSession> {
    const { OAuthSession } = await import('../auth/oauth.js');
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
