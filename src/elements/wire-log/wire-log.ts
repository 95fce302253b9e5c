import { html, nothing, type PropertyDeclarations } from 'lit';
import type { Exchange } from '../../protocol/types.js';
import { LazyModule } from '../controllers/lazy-module.js';
import { LocalizeController } from '../controllers/localize.js';
import { StoreController } from '../controllers/store.js';
import { McpElement } from '../element.js';
import { renderLoadFailure } from '../ui/notices.js';
import { repeat } from '../ui/repeat.js';
import { baseStyles } from '../ui/styles.js';
import { styles } from './styles.js';
import { renderSummary } from './summary.js';

const loadEntries = () => import('./entries.js');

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

  private readonly playground = new StoreController(this, ({ log }) => [log]);
  private readonly localize = new LocalizeController(this);
  private readonly entries = new LazyModule(this, () => (this.open ? loadEntries : undefined));

  constructor() {
    super();
    this.open = false;
  }

  protected override render(): unknown {
    const { log } = this.playground.state ?? {};
    if (!log) return nothing;
    const renderClosed = (exchange: Exchange) =>
      html`<details part="log-entry">${renderSummary(exchange)}</details>`;
    const onToggle = ({ target }: Event) => (this.open = (target as HTMLDetailsElement).open);
    return html`<details .open=${Boolean(this.open)} @toggle=${onToggle}>
      <summary part="log-toggle">
        ${this.localize.t('wireLog')}
        <span class="badge" part="badge" translate="no">${log.length}</span>
      </summary>
      ${this.entries.value?.renderCopy(log)} ${renderLoadFailure(this.localize.value, this.entries)}
      <div part="log">
        <div>
          ${
            this.entries.value
              ? html`<mcp-internal-log></mcp-internal-log>`
              : repeat(log.slice(-ROWS_WHILE_CLOSED), (exchange) => exchange, renderClosed)
          }
        </div>
      </div>
    </details>`;
  }
}
