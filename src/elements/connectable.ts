import { LitElement, type PropertyDeclarations } from 'lit';
import { parseUrl } from '../base/url.js';
import type { HeaderSource } from '../protocol/transports/http.js';
import type { ConnectionConfig } from '../store/connection/config.js';

const absoluteUrl = (url: string | undefined): string | undefined =>
  url?.trim() ? (parseUrl(url, document.baseURI)?.href ?? url) : undefined;

/** The attributes and properties that say how to reach one server. */
export class Connectable extends LitElement {
  static override properties: PropertyDeclarations = {
    endpoint: {},
    snapshot: {},
    protocol: {},
    timeout: { type: Number },
    credentials: {},
    apiKeyHeader: { attribute: 'api-key-header' },
    oauthClientId: { attribute: 'oauth-client-id' },
    oauthClientMetadata: { attribute: 'oauth-client-metadata' },
    oauthScope: { attribute: 'oauth-scope' },
    oauthRedirect: { attribute: 'oauth-redirect' },
    headers: { attribute: false },
    fetch: { attribute: false },
  };

  /** The server's URL, absolute or relative. */
  declare endpoint?: string;
  /** The URL of a recorded server, used where there is no `endpoint` or it cannot be reached. */
  declare snapshot?: string;
  /** Pins a protocol version. By default it is found automatically. */
  declare protocol?: string;
  /** Seconds of silence before a request fails; 60 by default. Progress and waiting for the reader are not silence. */
  declare timeout?: number;
  /** Whether cookies are sent, as in `fetch`. */
  declare credentials?: RequestCredentials;
  /** Asks the reader for a key, and sends it in this header. */
  declare apiKeyHeader?: string;
  /** A pre-registered OAuth client. */
  declare oauthClientId?: string;
  /** The URL of an OAuth client ID metadata document. */
  declare oauthClientMetadata?: string;
  /** The OAuth scopes to ask for. */
  declare oauthScope?: string;
  /** The URL of the OAuth callback page. */
  declare oauthRedirect?: string;
  /** Headers for each request: an object, or a function that may be async. */
  declare headers?: HeaderSource;
  /** Sends the requests in place of the global `fetch`. */
  declare fetch?: typeof fetch;

  private resolved?: { given: string; urls: (string | undefined)[] };

  /**
   * Lit holds back the properties that were set before the tag was defined, until its first update.
   * @internal
   */
  completeUpgrade(): void {
    if (!this.hasUpdated && this.isConnected) this.performUpdate();
  }

  /** @internal */
  get config(): ConnectionConfig {
    const urls = [this.endpoint, this.snapshot, this.oauthClientMetadata, this.oauthRedirect];
    const given = urls.join(' ');
    // Resolved once, so that client-side navigation does not move a relative endpoint.
    if (this.resolved?.given !== given) this.resolved = { given, urls: urls.map(absoluteUrl) };
    const [url, snapshot, oauthClientMetadata, oauthRedirect] = this.resolved.urls;
    return {
      url,
      snapshot,
      oauthClientMetadata,
      oauthRedirect,
      // Frameworks set absent properties to null or "".
      protocol: this.protocol || undefined,
      timeout: Number(this.timeout) > 0 ? Number(this.timeout) : 60,
      credentials: this.credentials || undefined,
      apiKeyHeader: this.apiKeyHeader || undefined,
      oauthClientId: this.oauthClientId || undefined,
      oauthScope: this.oauthScope || undefined,
      headers: this.headers ?? undefined,
      fetch: this.fetch ?? undefined,
    };
  }
}
