import { html, nothing, type PropertyDeclarations } from 'lit';
import { parseUrl } from '../../base/url.js';
import { asText } from '../../base/values.js';
import type { coreStrings } from '../../locales/en/core.js';
import type { ServerState, Status } from '../../store/connection/state.js';
import type { Store } from '../../store/store.js';
import { LazyModule } from '../controllers/lazy-module.js';
import { LocalizeController } from '../controllers/localize.js';
import { StoreController } from '../controllers/store.js';
import { McpElement } from '../element.js';
import { defineIcon, renderIcon } from '../ui/entry-icon.js';
import { renderError, renderLoadFailure, renderNote } from '../ui/notices.js';
import { repeat } from '../ui/repeat.js';
import { baseStyles } from '../ui/styles.js';
import { awaitedServers, hasDetails } from './attention.js';
import { loadDetails } from './load.js';
import { styles } from './styles.js';

const STATUS_TEXTS = {
  idle: 'statusIdle',
  connecting: 'statusConnecting',
  ready: 'statusReady',
  unauthorized: 'statusUnauthorized',
  failed: 'statusFailed',
} satisfies Record<Status, keyof typeof coreStrings>;

/**
 * Each server's name, version and connection state, its sign-in, and what went wrong.
 *
 * @tag mcp-server-status
 * @slot key-help - Stands beside the field for the reader's key.
 * @csspart server - One server's row.
 * @csspart server-name - Its name.
 * @csspart server-version - Its version, and that of the protocol.
 * @csspart status - The connection state.
 * @csspart status-idle - The state before connecting.
 * @csspart status-connecting - The state while connecting.
 * @csspart status-ready - The state once connected.
 * @csspart status-unauthorized - The state while credentials are needed.
 * @csspart status-failed - The state after a failure.
 * @csspart connect - Connects, or tries again.
 * @csspart refresh - Reads the server's lists again.
 * @csspart error - Any failure other than a field's.
 * @csspart fix - The text to copy that mends a failure.
 * @csspart note - A remark that is no failure.
 * @csspart sign-in - Starts a sign-in.
 * @csspart sign-in-link - Opens the sign-in page where the popup is blocked.
 * @csspart sign-out - Forgets the sign-in or the key.
 * @csspart api-key - The input for the reader's key.
 * @csspart endpoint - The input for the server's URL.
 * @csspart button - Any button that has no part of its own.
 * @csspart icon - A server's or an entry's icon.
 */
export class McpServerStatus extends McpElement {
  static override styles = [baseStyles, styles];

  static override properties: PropertyDeclarations = { hasPrompt: { attribute: false } };

  /** True where the layout asks for credentials beside the run that waits for them. @internal */
  declare hasPrompt?: boolean;

  private readonly playground = new StoreController(this, (state) => [
    state.servers,
    awaitedServers(state).length,
  ]);
  private readonly details = new LazyModule(this, () => {
    const { servers = [], settings } = this.playground.state ?? {};
    return settings?.editableEndpoint || servers.some((server) => this.hasDetails(server))
      ? loadDetails
      : undefined;
  });
  private readonly localize = new LocalizeController(this);

  constructor() {
    super();
    defineIcon();
  }

  protected override render(): unknown {
    const { store } = this.playground;
    if (!store) return nothing;
    const { servers, settings } = store.state;
    const localizer = this.localize.value;
    const note = servers.length ? nothing : renderNote(localizer.t('noServer'));
    return html`${repeat(
      servers,
      ({ key }) => key,
      (server) => this.renderServer(store, server),
    )}
    ${settings.editableEndpoint ? this.details.value?.renderEndpoint(localizer, store) : note}
    ${renderLoadFailure(localizer, this.details)}`;
  }

  private isAwaited(server: ServerState): boolean {
    return Boolean(this.playground.state && awaitedServers(this.playground.state).includes(server));
  }

  private hasDetails(server: ServerState): boolean {
    return hasDetails(server) || this.isAwaited(server);
  }

  private renderServer(store: Store, server: ServerState): unknown {
    const { t } = this.localize;
    const { status, recorded, label, url } = server;
    const { info = {}, protocolVersion } = server.description ?? {};
    const name = label
      ? t(label)
      : server.givenName || asText(info.title) || server.name || parseUrl(server.address)?.host;
    const versions =
      status === 'ready'
        ? [asText(info.version), url && !recorded && `MCP ${protocolVersion}`]
        : [];
    const details = this.hasDetails(server) ? this.details.value : undefined;
    const asks = this.isAwaited(server) ? !this.hasPrompt : !server.recording;
    const needsKey = status === 'unauthorized' && server.apiKeyHeader;
    const localizer = this.localize.value;
    // Offline, the details do not load either. The failure and the way back must show all the same.
    const lacksDetails = this.details.failed && Boolean(server.error);
    const explanation = lacksDetails
      ? renderError(localizer, server.error)
      : details?.renderDetails(localizer, store, server, asks);
    return html`<div class="row wrap" part="server">
        ${renderIcon(info, url)}
        <bdi part="server-name" translate="no">${name}</bdi>
        <bdi class="muted" part="server-version" translate="no"
          >${versions.filter(Boolean).join(' · ')}</bdi
        >
        <span
          class="row muted end"
          part="status status-${status}"
          role="status"
          .textContent=${t(recorded ? 'recorded' : needsKey ? 'statusNeedsKey' : STATUS_TEXTS[status])}
        ></span>
        ${this.renderConnect(store, server, lacksDetails)}
        ${details?.renderActions(localizer, store, server, asks)}
      </div>
      <div class="stack details">${explanation}</div>`;
  }

  /** The one button that fits the server's state: to connect, to try again, or to refresh. */
  private renderConnect({ servers }: Store, server: ServerState, lacksDetails: boolean): unknown {
    const { t } = this.localize;
    const { key, status, recorded, refreshing, url } = server;
    if (status === 'idle')
      return html`<button class="primary" part="connect" @click=${() => servers.connect(key)}>
        ${t('connect')}
      </button>`;
    if (status === 'failed' || lacksDetails)
      return html`<button part="connect" @click=${() => servers.reconnect(key)}>
        ${t('retry')}
      </button>`;
    if (status !== 'ready' || recorded || !url) return nothing;
    return html`<button
      class="quiet"
      part="refresh"
      aria-busy=${refreshing ? 'true' : 'false'}
      @click=${() => servers.refresh(key)}
    >
      ${t('refresh')}
    </button>`;
  }
}
