import { css, html, nothing, type PropertyDeclarations } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { stringifyJson } from '../../base/json.js';
import { isMasked } from '../../base/secrets.js';
import { logStrings } from '../../locales/en/log.js';
import type { Exchange, HeaderMap, Message } from '../../protocol/types.js';
import { LocalizeController } from '../controllers/localize.js';
import { StoreController } from '../controllers/store.js';
import { define, InternalElement } from '../element.js';
import { copyButton } from '../ui/copy-button.js';
import { renderAsJson } from '../ui/json-text.js';
import { longText, longTextStyles } from '../ui/long-text.js';
import { renderNote } from '../ui/notices.js';
import { repeat } from '../ui/repeat.js';
import { renderSummary } from './summary.js';

const PAGE = 100;

const styles = [
  longTextStyles,
  css`
    [part~='log-detail'] {
      grid-template-columns: repeat(auto-fit, minmax(min(22em, 100%), 1fr));
      gap: var(--_space);
      align-items: start;
      padding: 0.3em var(--_space) var(--_space);
      background: var(--_surface);
    }
    [part~='text'] {
      max-height: none;
      overflow: visible;
      border: 1px solid var(--_border);
      border-radius: var(--_radius);
      background: var(--_background);
    }
    /* Newer messages must not push away the one that is being read. */
    [part~='log']:has([part~='log-detail']) {
      flex-direction: column;
    }
    /* An entry can be far taller than the box, and this line closes it. */
    [open] > [part~='log-summary'] {
      position: sticky;
      top: 0;
      z-index: 1;
    }
    :host > details {
      position: relative;
    }
    .copy-log {
      position: absolute;
      top: 0.35em;
      inset-inline-end: calc(var(--_space) - 0.5em);
    }
    .older {
      padding: 0.3em var(--_space);
    }
  `,
];

const headerLines = (first: string, headers: HeaderMap = {}) =>
  [first, ...Object.entries(headers).map(([name, value]) => `${name}: ${value}`)].join('\n');

/** An exchange for a bug report. Its secrets were masked when it was recorded. */
function transcribe({ direction, message, answer, unparsed, time }: Exchange): string {
  const [there, back] = direction === 'sent' ? ['→', '←'] : ['←', '→'];
  const isStray = direction === 'received' && unparsed !== undefined;
  const reply = answer ? stringifyJson(answer) : !isStray && unparsed;
  const first = `${new Date(time).toISOString()}\n${there} ${isStray ? unparsed : stringifyJson(message)}`;
  return reply ? `${first}\n${back} ${reply}` : first;
}

export const renderCopy = (log: readonly Exchange[]): unknown =>
  html`<span class="copy-log">${copyButton(() => log.map(transcribe).join('\n\n'))}</span>`;

/** The open log: pages of entries, each of which unfolds. */
class LogEntries extends InternalElement {
  static override styles = styles;

  static override properties: PropertyDeclarations = {
    opened: { state: true },
    limit: { state: true },
  };

  declare private opened: readonly Exchange[];
  declare private limit: number;
  private readonly playground = new StoreController(this, ({ log }) => [log]);
  private readonly localize = new LocalizeController(this, logStrings);

  constructor() {
    super();
    this.opened = [];
    this.limit = PAGE;
  }

  protected override render(): unknown {
    const { t } = this.localize;
    const { log = [], droppedExchanges: dropped } = this.playground.state ?? {};
    const earlier = log.length - this.limit;
    return html`<div class="row wrap older" ?hidden=${!dropped && earlier <= 0}>
        ${dropped ? html`<span class="muted" part="note">${t('logDropped', { count: dropped })}</span>` : nothing}
        ${earlier > 0 ? this.renderEarlier(earlier) : nothing}
      </div>
      ${repeat(
        log.slice(-this.limit),
        (exchange) => exchange,
        (exchange) => this.renderEntry(exchange),
      )}`;
  }

  private renderEarlier(count: number): unknown {
    return html`<button class="quiet" part="button" @click=${() => (this.limit += 3 * PAGE)}>
      ${this.localize.t('logEarlier', { count })}
    </button>`;
  }

  private renderEntry(exchange: Exchange): unknown {
    const isOpen = this.opened.includes(exchange);
    const { answer, unparsed, http, duration } = exchange;
    const onToggle = ({ target }: Event) => this.toggle(exchange, target as HTMLDetailsElement);
    return guard(
      [isOpen, answer, unparsed, http, duration, this.localize.value],
      () =>
        html`<details part="log-entry" .open=${isOpen} @toggle=${onToggle}>
          ${renderSummary(exchange)} ${isOpen ? this.renderDetail(exchange) : nothing}
        </details>`,
    );
  }

  private async toggle(exchange: Exchange, entry: HTMLDetailsElement): Promise<void> {
    const log = this.playground.state?.log ?? [];
    this.opened = log.filter((each) =>
      each === exchange ? entry.open : this.opened.includes(each),
    );
    const box = this.closest('[part~=log]') ?? this;
    const offset = () => entry.getBoundingClientRect().top - box.getBoundingClientRect().top;
    // An opened entry goes to the top of the box, and a closed one stays where its line was.
    const wanted = entry.open ? 0 : Math.max(0, offset());
    await this.updateComplete;
    box.scrollBy(0, offset() - wanted);
  }

  private renderDetail({
    direction,
    message,
    answer,
    unparsed,
    http,
    error,
    time,
  }: Exchange): unknown {
    const { t, describe } = this.localize.value;
    const stray = direction === 'received' ? unparsed : undefined;
    const kind = stray
      ? 'logUnparsed'
      : !message.method
        ? 'logAnswer'
        : message.id === undefined
          ? 'logNotification'
          : 'logRequest';
    const title = `${t(kind)} · ${new Date(time).toLocaleTimeString()}`;
    const requestHeaders = http && headerLines(`${http.method} ${http.url}`, http.requestHeaders);
    const answerHeaders = http?.status
      ? headerLines(`HTTP ${http.status}`, http.responseHeaders)
      : undefined;
    const hasAnswer = answer ?? http?.status;
    const failure = error && (error.name === 'AbortError' ? t('logCancelled') : describe(error));
    return html`<div class="stack" part="log-detail">
      ${this.renderSide(title, requestHeaders, stray ?? message)}
      ${hasAnswer ? this.renderSide(t('logAnswer'), answerHeaders, answer ?? unparsed) : nothing}
      ${error && !answer ? html`<p class="muted danger" part="note">${failure}</p>` : nothing}
    </div>`;
  }

  private renderSide(
    title: string,
    headers: string | undefined,
    message: Message | string | undefined,
  ): unknown {
    const { t } = this.localize;
    const render = (text: string) =>
      html`<div class="stack">
        <div class="row">
          <strong class="muted" part="label">${title}</strong
          ><span class="end">${text && copyButton(() => text)}</span>
        </div>
        ${headers && longText(headers, t('logHeaders'))} ${text && longText(text, title)}
        ${isMasked([headers, text]) ? renderNote(t('logMasked')) : nothing}
      </div>`;
    return typeof message === 'object' ? renderAsJson(message, render) : render(message ?? '');
  }
}

define({ 'mcp-internal-log': LogEntries });
