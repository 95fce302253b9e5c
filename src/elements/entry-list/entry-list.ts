import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import { duePause } from '../../base/async.js';
import { splitWords } from '../../base/text.js';
import type { Entry, EntryKind } from '../../store/catalogue.js';
import { serverOf } from '../../store/state.js';
import { LocalizeController } from '../controllers/localize.js';
import { ALL_ROWS_LIMIT, clickedRow, rowAfterKey, RowWindow } from '../controllers/row-window.js';
import { StoreController } from '../controllers/store.js';
import { McpElement } from '../element.js';
import { readTextMap } from '../json-attribute.js';
import { renderBadges } from '../ui/badges.js';
import { defineIcon, renderIcon } from '../ui/entry-icon.js';
import { renderError } from '../ui/notices.js';
import { baseStyles } from '../ui/styles.js';
import { isEntry, rowsOf, type Heading, type Row } from './rows.js';
import { keywordsOf, matchingKeywords, searchEntries } from './search.js';
import { styles } from './styles.js';

const renderKeyword = (keyword: string) =>
  html`<code class="badge" part="badge" translate="no">${keyword}</code> `;

/**
 * A searchable list of one kind of entry, in groups.
 *
 * @csspart search - The search input.
 * @csspart list - The scrolling box.
 * @csspart group - The heading of a group or a server.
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

  static override properties: PropertyDeclarations = {
    query: { state: true },
    active: { state: true },
    entries: { state: true },
    groups: { state: true },
    selectedKey: { state: true },
  };

  protected abstract readonly kind: EntryKind;
  declare private query: string;
  /** The row that the keyboard is on. */
  declare private active: number;
  declare private entries: readonly Entry[];
  declare private selectedKey?: string;
  declare private groups?: string;
  private groupsError?: Error;
  private rows: readonly Row[] = [];
  private readonly playground = new StoreController(
    this,
    ({ catalogue, selected, status, settings }) => [catalogue, settings.groups, selected, status],
  );
  private readonly localize = new LocalizeController(this);
  private readonly window = new RowWindow(this, {
    scroller: '[role=listbox]',
    rowHeight: 51.8,
    count: () => this.rows.length,
    keyOf: (index) => this.rows[index]?.key,
    isVirtual: () => this.entries.length > ALL_ROWS_LIMIT,
  });

  constructor() {
    super();
    defineIcon();
    this.query = '';
    this.active = -1;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { catalogue, selected, settings, servers = [] } = this.playground.state ?? {};
    this.entries = catalogue?.[this.kind] ?? [];
    this.selectedKey = selected?.key;
    this.groups = settings?.groups;
    if (['entries', 'query', 'groups'].some((name) => changed.has(name))) {
      const groups = readTextMap('groups', this.groups);
      const found = searchEntries(this.entries, splitWords(this.query));
      this.groupsError = groups instanceof Error ? groups : undefined;
      const active = this.rows[this.active];
      this.rows = rowsOf(found, this.entries, servers, groups instanceof Error ? {} : groups);
      // The keyboard stays on its entry, wherever that has moved.
      if (isEntry(active)) this.active = this.rowOf(active.key);
    }
    if (changed.has('selectedKey') && selected?.kind === this.kind)
      this.active = this.rowOf(selected.key);
  }

  protected override render(): unknown {
    const { kind, query, entries, rows } = this;
    const { t } = this.localize;
    const { status, selected } = this.playground.state ?? {};
    if (!status || (!entries.length && kind !== 'tool')) return nothing;
    const label = t(`${kind}s`);
    const row = (index: number) => this.renderRow(index, selected);
    return html`<input
        class="control"
        part="search"
        type="search"
        aria-label="${t('search')}: ${label}"
        placeholder=${t('search')}
        .value=${query}
        @focus=${this.prepareSearch}
        @input=${this.onSearch}
        @keydown=${this.onSearchKey}
      />
      ${renderError(this.localize.value, this.groupsError)}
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
        ${this.window.render(row)}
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

  protected override updated(changed: PropertyValues): void {
    if (changed.has('active') && this.active >= 0) this.window.reveal(this.active);
  }

  private rowOf(key: string): number {
    return this.rows.findIndex((row) => isEntry(row) && row.key === key);
  }

  private renderRow(index: number, selected?: Entry): unknown {
    const { t } = this.localize;
    const { state } = this.playground;
    const row = this.rows[index];
    if (!isEntry(row)) return row && this.renderHeading(row, this.rows[index - 1]);
    const keywords = matchingKeywords(row, splitWords(this.query));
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
      ${state?.servers[1] ? html`<span class="unseen">${server.name}</span>` : nothing}
      <div class="row">
        ${renderIcon(definition, serverOf(state, row)?.url)}
        <bdi class="clip" part="entry-title" translate="no">${title}</bdi>
      </div>
      <div class="row">
        <div class="row wrap clip muted details" dir="auto">
          ${title === name ? nothing : html`<code class="clip" part="entry-name" translate="no">${name}</code>`}
          ${keywords.slice(0, 3).map(renderKeyword)}
          <span
            class="clip"
            part="entry-description"
            .textContent=${row.description.slice(0, 160)}
          ></span>
        </div>
        ${renderBadges(t, definition, true)}
      </div>
    </div>`;
  }

  private renderHeading({ server, title }: Heading, above?: Row): unknown {
    const { t } = this.localize;
    const isOnlyGroup = server && !(isEntry(above) && above.server.key === server.key);
    const names = [
      server && (server.label ? t(server.label) : server.name),
      title || (!isOnlyGroup && t('otherGroup')),
    ];
    return html`<div class="measured" part="group" aria-hidden="true">
      <span class="clip" .textContent=${names.filter(Boolean).join(' · ')}></span>
    </div>`;
  }

  /** Reads the schemas while the reader starts to type, so that no keystroke has to. */
  private async prepareSearch(): Promise<void> {
    for (const entry of this.entries) {
      keywordsOf(entry);
      const pause = duePause();
      if (pause) await pause;
    }
  }

  private pick(index: number): void {
    const row = this.rows[index];
    this.active = index;
    if (isEntry(row)) this.playground.store?.select(row);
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
      this.active = this.rows.findIndex(isEntry);
  }

  private onKey(event: KeyboardEvent): void {
    const { rows, active } = this;
    const next = rowAfterKey(event.key, active, rows.length);
    if (next !== undefined)
      this.active = isEntry(rows[next]) ? next : next + (next && next < active ? -1 : 1);
    else if (event.key === 'Enter' || event.key === ' ') this.pick(active);
    else return;
    event.preventDefault();
  }
}
