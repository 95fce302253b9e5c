import type * as oauth from 'oauth4webapi';
import { ignore } from '../base/async.js';
import { StorageArea } from '../base/storage-area.js';
import { keyOf, parseStored, readSecret, writeSecret } from './storage.js';
import { requestTokens } from './tokens.js';

export interface Registration {
  client: oauth.Client;
  /** The scopes that it was registered for. */
  scopes: string[];
  /** True where the service holds the client to those scopes. */
  limited: boolean;
  /** True from sending a reader to the service until its answer comes. */
  unanswered?: boolean;
}

const site = new StorageArea('localStorage');

/** The client that this page registered with one service, for one redirect address. */
export class KeptClient {
  private readonly owner: string;

  constructor(
    private readonly server: oauth.AuthorizationServer,
    redirect: string,
    /** A client whose token the server has just accepted. */
    private readonly working?: oauth.Client,
  ) {
    this.owner = `${server.issuer} ${redirect}`;
  }

  read(): Registration | undefined {
    const text = readSecret('client', this.owner) ?? site.read(keyOf('client', this.owner));
    const kept = parseStored<Partial<Registration>>(text);
    return kept?.client?.client_id && Array.isArray(kept.scopes)
      ? (kept as Registration)
      : undefined;
  }

  /** A client's id is public, and serves every tab. One with a secret ends with this tab. */
  write(registration: Registration | undefined): void {
    const text = registration && JSON.stringify(registration);
    const hasSecret = Boolean(registration?.client.client_secret);
    writeSecret('client', this.owner, hasSecret ? text : undefined);
    site.write(keyOf('client', this.owner), hasSecret ? undefined : text);
  }

  /** The client, unless the service would refuse it or these scopes. */
  async usableFor(scopes: string[], signal?: AbortSignal): Promise<oauth.Client | undefined> {
    const kept = this.read();
    if (!kept) return undefined;
    if (kept.limited && scopes.some((name) => !kept.scopes.includes(name))) return undefined;
    if (kept.client.client_id === this.working?.client_id && !kept.unanswered) return kept.client;
    if (await this.isRefused(kept.client, signal)) return undefined;
    // The last window may have shown "unknown client". That is ruled out only where the token
    // endpoint tells an unknown client from a known one.
    const stranger = { client_id: crypto.randomUUID() };
    if (kept.unanswered && !(await this.isRefused(stranger, signal))) return undefined;
    return kept.client;
  }

  /** Notes how the service answers a reader's visit with `client`, if that is the kept one. */
  async observe(client: oauth.Client, visit: Promise<URLSearchParams>): Promise<URLSearchParams> {
    const amend = (change: (kept: Registration) => Registration | undefined) => {
      const kept = this.read();
      if (kept?.client.client_id === client.client_id) this.write(change(kept));
    };
    amend((kept) => ({ ...kept, unanswered: true }));
    const answer = await visit;
    const error = answer.get('error');
    amend((kept) =>
      error === 'invalid_client' || error === 'unauthorized_client'
        ? undefined
        : { ...kept, unanswered: false, limited: kept.limited || error === 'invalid_scope' },
    );
    return answer;
  }

  /**
   * A service never sends a reader back to a client that it has forgotten (RFC 6749, 4.1.2.1). Its
   * token endpoint does say so, when it is given a refresh token that it never issued.
   */
  private async isRefused(client: oauth.Client, signal?: AbortSignal): Promise<boolean> {
    const parties = { server: this.server, client };
    const parameters = { refresh_token: `registration-check-${crypto.randomUUID()}` };
    const answer = await requestTokens(parties, 'refresh_token', parameters, signal).catch(ignore);
    signal?.throwIfAborted();
    return answer?.status === 401 || answer?.body.error === 'invalid_client';
  }
}
