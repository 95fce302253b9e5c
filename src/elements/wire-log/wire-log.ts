import { html, nothing, type PropertyDeclarations } from 'lit';
import { asText } from '../../base/values.js';
import { coreStrings } from '../../locales/en/core.js';
import type { Exchange } from '../../protocol/types.js';
import type { Store } from '../../store/store.js';
import { McpElement } from '../shared/element.js';
import { baseStyles } from '../ui/styles.js';
import type { LogView } from './log-view.js';
import { styles } from './styles.js';

const loadView = () => import('./log-view.js');

// A closed log keeps its last rows, where the browser's own search can find and reveal them.
const ROWS_WHILE_CLOSED = 12;

/**
 * Every message sent and received, with each request beside its answer.
 *
 * @tag mcp-wire-log
 * @csspart log-toggle - Opens and closes the log.
 * @csspart log - The scrolling box.
 * @csspart log-entry - A request with its answer, or a notification.
 * @csspart log-summary - The line that opens an entry.
 * @csspart log-detail - An opened entry's headers and messages.
 */
export class McpWireLog extends McpElement {
  static override styles = [baseStyles, styles];

  static override properties: PropertyDeclarations = { open: { type: Boolean, reflect: true } };

  /** Whether the log is unfolded. */
  declare open?: boolean;

  private view?: LogView;

  constructor() {
    super();
    this.open = false;
  }

  /** @internal */
  renderEntry(exchange: Exchange, opened: boolean, detail?: unknown): unknown {
    const { direction, message, answer, error, http, duration } = exchange;
    const outcome = [http?.status, answer?.error?.code, duration !== undefined && `${duration} ms`]
      .filter(Boolean)
      .join(' · ');
    const toggle = ({ target }: Event) => this.view?.toggle(exchange, target as HTMLDetailsElement);
    return html`<details part="log-entry" .open=${opened} @toggle=${toggle}>
      <summary class="row" part="log-summary" dir="ltr">
        ${direction === 'sent' ? '→' : '←'}
        <code>${message.method}</code>
        <span class="clip muted">${asText(message.params?.name ?? message.params?.uri)}</span>
        <span class="muted end ${(error ?? answer?.error) ? 'danger' : ''}">${outcome}</span>
      </summary>
      ${detail}
    </details>`;
  }

  protected watched({ state }: Store): unknown[] {
    return [state.traffic, state.servers];
  }

  protected renderContent(): unknown {
    const { store, open } = this;
    if (!store) return nothing;
    const exchanges = store.state.servers
      .flatMap(({ connection }) => connection?.log.filter((exchange) => store.owns(exchange)) ?? [])
      .sort((a, b) => a.time - b.time);
    const module = open ? this.need(loadView) : undefined;
    const view = module && (this.view ??= new module.LogView(this));
    return html`<details
      .open=${Boolean(open)}
      @toggle=${({ target }: Event) => (this.open = (target as HTMLDetailsElement).open)}
    >
      <summary part="log-toggle">
        ${this.translator(coreStrings)('wireLog')}
        <span class="badge" part="badge">${exchanges.length}</span>
      </summary>
      <div part="log">
        <div>
          ${view?.render(store, exchanges) ?? exchanges.slice(-ROWS_WHILE_CLOSED).map((exchange) => this.renderEntry(exchange, false))}
        </div>
      </div>
    </details>`;
  }
}
