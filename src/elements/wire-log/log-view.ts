import { css, html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { stringifyJson } from '../../base/json.js';
import { logStrings } from '../../locales/en/log.js';
import type { Exchange, HeaderMap, Message } from '../../protocol/types.js';
import type { Store } from '../../store/store.js';
import { copyButton } from '../ui/buttons.js';
import { longText, longTextStyles } from '../ui/long-text.js';
import type { McpWireLog } from './wire-log.js';

const PAGE = 100;

export const styles = [
  longTextStyles,
  css`
    [part='log-detail'] {
      grid-template-columns: repeat(auto-fit, minmax(min(22em, 100%), 1fr));
      gap: var(--_space);
      align-items: start;
      padding: 0.3em var(--_space) var(--_space);
      background: var(--_surface);
    }
    [part~='text'] {
      max-height: 18em;
      border: 1px solid var(--_border);
      border-radius: var(--_radius);
      background: var(--_background);
    }
    .older {
      padding: 0.3em var(--_space);
    }
  `,
];

const headerLines = (first: string, headers: HeaderMap = {}) =>
  [first, ...Object.entries(headers).map(([name, value]) => `${name}: ${value}`)].join('\n');

/** The open log: pages of entries, each of which unfolds. */
export class LogView {
  private readonly opened = new WeakSet<Exchange>();
  private readonly t;
  private limit = PAGE;

  constructor(private readonly host: McpWireLog) {
    this.t = host.translator(logStrings);
  }

  async toggle(exchange: Exchange, entry: HTMLDetailsElement): Promise<void> {
    if (entry.open) this.opened.add(exchange);
    else this.opened.delete(exchange);
    this.host.requestUpdate();
    await this.host.updateComplete;
    // The log grows from its bottom, which would push the opened line out at the top.
    const box = entry.closest('[part=log]');
    box?.scrollBy(
      0,
      Math.min(0, entry.getBoundingClientRect().top - box.getBoundingClientRect().top),
    );
  }

  render(store: Store, exchanges: Exchange[]): unknown {
    const { t, host } = this;
    const dropped = store.state.servers.reduce(
      (sum, { connection }) => sum + (connection?.dropped ?? 0),
      0,
    );
    const earlier = exchanges.length - this.limit;
    const showEarlier = () => {
      this.limit += 3 * PAGE;
      host.requestUpdate();
    };
    const entry = (exchange: Exchange) => {
      const opened = this.opened.has(exchange);
      const { answer, http, duration } = exchange;
      return guard([opened, answer, http, duration, host.dictionary], () =>
        host.renderEntry(exchange, opened, opened ? this.renderDetail(exchange) : nothing),
      );
    };
    return html`<div class="row wrap older" ?hidden=${!dropped && earlier <= 0}>
        ${dropped ? html`<span class="muted" part="note">${t('logDropped', { count: dropped })}</span>` : nothing}
        ${earlier > 0 ? html`<button class="quiet" part="button" @click=${showEarlier}>${t('logEarlier', { count: earlier })}</button>` : nothing}
      </div>
      ${repeat(exchanges.slice(-this.limit), (exchange) => exchange, entry)}`;
  }

  private renderDetail({ message, answer, http, error, time }: Exchange): unknown {
    const { t, host } = this;
    const title = `${t(message.id === undefined ? 'logNotification' : 'logRequest')} · ${new Date(time).toLocaleTimeString()}`;
    return html`<div class="stack" part="log-detail">
      ${this.renderSide(title, http && headerLines(`${http.method} ${http.url}`, http.requestHeaders), message)}
      ${(answer ?? http?.status) ? this.renderSide(t('logAnswer'), http?.status ? headerLines(`HTTP ${http.status}`, http.responseHeaders) : undefined, answer) : nothing}
      ${error && !answer ? html`<p class="muted danger" part="note">${host.describe(error)}</p>` : nothing}
    </div>`;
  }

  private renderSide(
    title: string,
    headers: string | undefined,
    message: Message | undefined,
  ): unknown {
    const text = message ? stringifyJson(message, 2) : '';
    return html`<div class="stack">
      <div class="row">
        <strong class="muted" part="label">${title}</strong
        ><span class="end">${text && copyButton(this.host, () => text)}</span>
      </div>
      ${headers ? longText(this.host, headers, this.t('logHeaders')) : nothing}
      ${text && longText(this.host, text, title)}
    </div>`;
  }
}
