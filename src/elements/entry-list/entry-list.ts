import { html, nothing } from 'lit';
import { coreStrings } from '../../locales/en/core.js';
import { splitWords, type Entry, type EntryKind } from '../../store/catalogue.js';
import type { Server } from '../../store/server.js';
import type { Store } from '../../store/store.js';
import { ALL_ROWS_LIMIT, clickedRow, rowAfterKey, RowWindow } from '../controllers/row-window.js';
import { McpElement } from '../shared/element.js';
import { renderBadges, renderIcon } from '../ui/badges.js';
import { baseStyles } from '../ui/styles.js';
import { searchEntries } from './search.js';
import { styles } from './styles.js';

const isEntry = (row: Entry | Server | undefined): row is Entry =>
  Boolean(row && 'definition' in row);

/**
 * A searchable list of one kind of entry, grouped by server.
 *
 * @csspart search - The search input.
 * @csspart list - The scrolling box.
 * @csspart group - A server's heading, where there are several.
 * @csspart entry-title - A row's title.
 * @csspart entry-name - A row's name, where that differs from its title.
 * @csspart entry-description - A row's line of description.
 * @csspart badge - A tool's hint, or another small label.
 * @csspart badge-destructive - The hint that a tool may destroy data.
 * @csspart empty - What shows in place of missing content.
 * @csspart skeleton - What shows while content loads.
 */
export abstract class EntryList extends McpElement {
  static override styles = [baseStyles, styles];

  protected abstract readonly kind: EntryKind;
  private readonly t = this.translator(coreStrings);
  private readonly window = new RowWindow(this, 51.8);
  private query = '';
  private active = -1;
  private rows: (Entry | Server)[] = [];
  private source?: { entries: Entry[]; query: string };
  private revealed?: string;

  protected watched({ state }: Store): unknown[] {
    return [state.catalogue, state.selected, state.status];
  }

  protected renderContent(): unknown {
    const { t, kind, store, query } = this;
    if (!store) return nothing;
    const { catalogue, status, selected, servers } = store.state;
    const entries = catalogue[kind];
    if (!entries.length && kind !== 'tool') return nothing;
    if (this.source?.entries !== entries || this.source.query !== query) {
      const found = searchEntries(entries, splitWords(query));
      const group = (server: Server) => {
        const own = found.filter((entry) => entry.server === server);
        return own.length ? [server, ...own] : [];
      };
      this.rows = servers.length > 1 ? servers.flatMap(group) : found;
      this.source = { entries, query };
    }
    const { rows } = this;
    const label = t(`${kind}s`);
    const row = (index: number) => this.renderRow(index, selected);
    return html`<input
        class="control"
        part="search"
        type="search"
        aria-label="${t('search')}: ${label}"
        placeholder=${t('search')}
        @input=${this.onSearch}
        @keydown=${this.onSearchKey}
      />
      <div
        part="list"
        role="listbox"
        tabindex="0"
        aria-label=${label}
        aria-activedescendant=${rows[this.active] ? `row${this.active}` : nothing}
        ?hidden=${!rows.length}
        @scroll=${this.window.onScroll}
        @click=${(event: Event) => this.pick(clickedRow(event))}
        @keydown=${this.onKey}
        @focus=${this.onFocus}
      >
        ${this.window.render(rows.length, entries.length > ALL_ROWS_LIMIT, row)}
      </div>
      ${
        rows.length
          ? nothing
          : status === 'connecting'
            ? html`<div class="skeleton" part="skeleton"></div>`
            : html`<p class="muted" part="empty" role="status">
                ${entries.length ? t('noMatches', { query }) : status === 'ready' ? t('emptyList') : ''}
              </p>`
      }`;
  }

  protected override updated(): void {
    const selected = this.store?.state.selected;
    this.window.attach(this.renderRoot.querySelector('[role=listbox]'));
    if (selected?.kind !== this.kind || selected.key === this.revealed) return;
    this.revealed = selected.key;
    const index = this.rows.indexOf(selected);
    if (index >= 0 && index !== this.active) this.moveTo(index);
  }

  private renderRow(index: number, selected?: Entry): unknown {
    const row = this.rows[index];
    if (!isEntry(row)) {
      return html`<div class="measured" part="group" aria-hidden="true">
        ${row?.isPage ? this.t('thisPage') : row?.name}
      </div>`;
    }
    const { kind, name, title, definition, server } = row;
    const isSelected = row === selected;
    return html`<div
      id="row${index}"
      class=${index === this.active ? 'measured active' : 'measured'}
      part=${isSelected ? `${kind} ${kind}-selected` : kind}
      role="option"
      aria-selected=${isSelected}
      aria-posinset=${index + 1}
      aria-setsize=${this.rows.length}
      data-index=${index}
      data-name=${name}
      data-server=${server.name}
    >
      ${this.store?.state.servers[1] ? html`<span class="unseen">${server.name}</span>` : nothing}
      <div class="row head">
        ${renderIcon(this, definition, server.spec.config.url)}
        <bdi class="clip" part="entry-title">${title}</bdi>
        ${renderBadges(this, definition)}
      </div>
      <div class="clip muted" dir="auto">
        ${title === name ? nothing : html`<code part="entry-name">${name}</code>`}
        <span part="entry-description">${row.description.slice(0, 160)}</span>
      </div>
    </div>`;
  }

  private pick(index: number): void {
    const row = this.rows[index];
    this.active = index;
    if (isEntry(row)) this.store?.select(row);
  }

  private moveTo(index: number): void {
    this.active = index;
    this.window.reveal(index);
    this.requestUpdate();
  }

  private onSearch({ target }: Event): void {
    this.query = (target as HTMLInputElement).value;
    this.active = -1;
    this.window.scrollTo(0);
  }

  private onSearchKey(event: KeyboardEvent): void {
    const { key, isComposing } = event;
    if (isComposing || (key !== 'Enter' && key !== 'ArrowDown')) return;
    event.preventDefault();
    if (key === 'Enter') this.pick(this.rows.findIndex(isEntry));
    else this.renderRoot.querySelector<HTMLElement>('[role=listbox]')?.focus();
  }

  private onFocus({ target }: Event): void {
    // A click focuses the list too, and must not scroll the row away from under the pointer.
    if (this.active < 0 && (target as Element).matches(':focus-visible'))
      this.moveTo(this.rows.findIndex(isEntry));
  }

  private onKey(event: KeyboardEvent): void {
    const { rows, active } = this;
    const next = rowAfterKey(event.key, active, rows.length);
    if (next !== undefined)
      this.moveTo(isEntry(rows[next]) ? next : next + (next && next < active ? -1 : 1));
    else if (event.key === 'Enter' || event.key === ' ') this.pick(active);
    else return;
    event.preventDefault();
  }
}
