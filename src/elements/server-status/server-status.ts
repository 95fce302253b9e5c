import { html, nothing } from 'lit';
import { parseUrl } from '../../base/url.js';
import { asText } from '../../base/values.js';
import { coreStrings } from '../../locales/en/core.js';
import type { Status } from '../../store/connection/connection.js';
import { storeError } from '../../store/errors.js';
import type { Server } from '../../store/server.js';
import type { Store } from '../../store/store.js';
import { McpElement } from '../shared/element.js';
import { renderIcon } from '../ui/badges.js';
import { baseStyles } from '../ui/styles.js';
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

  private readonly t = this.translator(coreStrings);

  protected watched({ state }: Store): unknown[] {
    return [state.servers];
  }

  protected renderContent(): unknown {
    const { scope } = this;
    if (!scope) return nothing;
    const { servers } = scope.store.state;
    const editable = scope.root.editableEndpoint;
    return [
      servers.map((server) => this.renderServer(server)),
      servers.length || editable
        ? nothing
        : html`<p class="muted" part="note">${this.describe(storeError('noServer'))}</p>`,
      editable ? this.need(loadDetails)?.renderEndpoint(this, scope) : nothing,
    ];
  }

  private renderServer(server: Server): unknown {
    const { t } = this;
    const { spec, state, connection, isPage } = server;
    const { status, recorded } = state;
    const { url } = spec.config;
    const info = state.server?.info ?? {};
    const name = isPage
      ? t('thisPage')
      : spec.name ||
        asText(info.title) ||
        server.name ||
        parseUrl(url ?? spec.config.snapshot ?? '')?.host;
    const version =
      isPage || status !== 'ready'
        ? ''
        : [asText(info.version), !recorded && `MCP ${state.server?.protocolVersion}`]
            .filter(Boolean)
            .join(' · ');
    const hasDetails =
      state.error ??
      state.challenge ??
      (spec.config.apiKeyHeader ||
        connection?.credentials.present ||
        (recorded && url) ||
        Object.values(state.lists).some(({ skipped }) => skipped.length));
    const details = hasDetails && connection ? this.need(loadDetails) : undefined;
    return html`<div class="row wrap" part="server">
        ${renderIcon(this, info, url)}
        <bdi part="server-name">${name}</bdi>
        <bdi class="muted" part="server-version">${version}</bdi>
        <span class="row muted end" part="status status-${status}" role="status"
          >${t(recorded ? 'recorded' : STATUS_TEXTS[status])}</span
        >
        ${status === 'idle' ? html`<button class="primary" part="connect" @click=${() => this.store?.begin([server])}>${t('connect')}</button>` : nothing}
        ${connection && details?.renderActions(this, connection)}
      </div>
      <div class="stack details">${connection && details?.renderDetails(this, connection)}</div>`;
  }
}
