import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { parseUrl } from '../../base/url.js';
import { asText } from '../../base/values.js';
import type { coreStrings } from '../../locales/en/core.js';
import type { Server } from '../../store/connection/server.js';
import type { Status } from '../../store/connection/state.js';
import { LazyModule } from '../controllers/lazy-module.js';
import { LocalizeController } from '../controllers/localize.js';
import { StoreController } from '../controllers/store.js';
import { McpElement } from '../element.js';
import { defineIcon, renderIcon } from '../ui/entry-icon.js';
import { renderError, renderLoadFailure, renderNote } from '../ui/notices.js';
import { baseStyles } from '../ui/styles.js';
import { hasDetails } from './attention.js';
import { styles } from './styles.js';

const loadDetails = () => import('./details.js');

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

  private readonly playground = new StoreController(this, ({ servers }) => [servers]);
  private readonly details = new LazyModule(this, () => {
    const { servers = [], settings } = this.playground.state ?? {};
    return settings?.editableEndpoint || servers.some(hasDetails) ? loadDetails : undefined;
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
    return html`${repeat(
      servers,
      ({ key }) => key,
      (server) => this.renderServer(server),
    )}
    ${settings.editableEndpoint ? this.details.value?.renderEndpoint(localizer, store) : servers.length ? nothing : renderNote(localizer.t('noServer'))}
    ${renderLoadFailure(localizer, this.details)}`;
  }

  private renderServer(server: Server): unknown {
    const { t } = this.localize;
    const { spec, state, connection, address } = server;
    const { status, recorded } = state;
    const info = state.server?.info ?? {};
    const name = address
      ? spec.name || asText(info.title) || server.name || parseUrl(address)?.host
      : t('thisPage');
    const versions =
      address && status === 'ready'
        ? [asText(info.version), !recorded && `MCP ${state.server?.protocolVersion}`]
        : [];
    const details = connection && hasDetails(server) ? this.details.value : undefined;
    const needsKey = status === 'unauthorized' && spec.config.apiKeyHeader;
    const localizer = this.localize.value;
    const connect = () => this.playground.store?.servers.connect([server]);
    const isLive = status === 'ready' && !recorded && spec.config.url;
    // Offline, the details do not load either. The failure and the way back must show all the same.
    const isStranded = this.details.failed && state.error;
    return html`<div class="row wrap" part="server">
        ${renderIcon(info, spec.config.url)}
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
        ${isLive && !isStranded ? this.renderRefresh(server) : nothing}
        ${status === 'idle' ? html`<button class="primary" part="connect" @click=${connect}>${t('connect')}</button>` : nothing}
        ${status === 'failed' || isStranded ? html`<button part="connect" @click=${() => connection?.connect()}>${t('retry')}</button>` : nothing}
        ${connection && details?.renderActions(localizer, connection)}
      </div>
      <div class="stack details">
        ${isStranded ? renderError(localizer, state.error) : connection && details?.renderDetails(localizer, connection)}
      </div>`;
  }

  private renderRefresh({ connection, state }: Server): unknown {
    return html`<button
      class="quiet"
      part="refresh"
      aria-busy=${state.refreshing ? 'true' : 'false'}
      @click=${() => connection?.refresh()}
    >
      ${this.localize.t('refresh')}
    </button>`;
  }
}
