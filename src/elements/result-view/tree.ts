import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { literalPattern } from '../../base/text.js';
import { isContainer, isNumber, type JsonObject } from '../../base/values.js';
import { resultStrings } from '../../locales/en/result.js';
import { ALL_ROWS_LIMIT, clickedRow, rowAfterKey, RowWindow } from '../controllers/row-window.js';
import type { McpElement } from '../legacy/element.js';
import { longText } from '../ui/long-text.js';
import { cellText } from './rows.js';
import { Sliced, STRIDE } from './sliced.js';

interface Row {
  key?: string | number;
  value: unknown;
  depth: number;
}

// Containers start open, level by level, while about this many rows show.
const ROWS_AT_FIRST = 60;
const LONGEST_INLINE = 400;
let nextId = 0;

const sizeOf = (container: object) =>
  Array.isArray(container) ? container.length : Object.keys(container).length;

function* membersOf(container: object): Generator<[string | number, unknown]> {
  if (Array.isArray(container)) yield* container.entries();
  else for (const key in container) yield [key, (container as JsonObject)[key]];
}

/** A collapsible, searchable JSON tree that draws only the rows in sight. */
export class Tree {
  matches = 0;
  private rows: Row[] = [];
  private readonly open = new Set<unknown>();
  private query?: string;
  private active = -1;
  private readonly id = nextId++;
  private readonly window: RowWindow;
  private readonly listing: Sliced;

  constructor(
    private readonly host: McpElement,
    private readonly root: unknown,
  ) {
    this.window = new RowWindow(host, 24);
    this.listing = new Sliced(() => host.requestUpdate());
    const waiting = isContainer(root) ? [root] : [];
    let room = ROWS_AT_FIRST;
    for (const container of waiting) {
      const size = sizeOf(container);
      if (size > room) continue;
      room -= size;
      this.open.add(container);
      waiting.push(...Object.values(container).filter(isContainer));
    }
  }

  render(query: string): unknown {
    if (query !== this.query) {
      this.query = query;
      this.active = -1;
      this.list(query ? this.found(query) : this.unfolded(), true);
    }
    const { rows, active, window } = this;
    const label = this.host.translator(resultStrings)('resultData');
    const virtual = rows.length > ALL_ROWS_LIMIT;
    const picked = rows[active]?.value;
    const isCut = typeof picked === 'string' && picked.length > (virtual ? 30 : LONGEST_INLINE);
    return html`<div
        class="scroller mono ${virtual ? 'uniform' : ''}"
        part="tree"
        dir="ltr"
        role="tree"
        tabindex="0"
        aria-label=${label}
        aria-activedescendant=${rows[active] ? this.idOf(active) : nothing}
        ?hidden=${!rows.length}
        ${ref(window.attach)}
        @scroll=${window.onScroll}
        @click=${(event: Event) => this.toggle(clickedRow(event))}
        @keydown=${this.onKey}
      >
        ${window.render(rows.length, virtual, (index) => this.renderRow(index))}
      </div>
      ${isCut ? html`<div class="detail">${longText(picked, label)}</div>` : nothing}`;
  }

  private idOf(index: number): string {
    return `tree${this.id}-${index}`;
  }

  private renderRow(index: number): unknown {
    const { key, value, depth = 0 } = this.rows[index] ?? {};
    const size = isContainer(value) ? sizeOf(value) : undefined;
    const isOpen = this.isOpen(index);
    const text =
      size !== undefined
        ? (Array.isArray(value) ? '[#]' : '{#}').replace('#', size ? `${size}` : '')
        : typeof value === 'string'
          ? `"${value.slice(0, LONGEST_INLINE)}${value.length > LONGEST_INLINE ? '…' : '"'}`
          : cellText(value);
    const tone = size !== undefined ? 'count' : isNumber(value) ? 'number' : typeof value;
    return html`<div
      class=${index === this.active ? 'measured active' : 'measured'}
      part="tree-row"
      role="treeitem"
      id=${this.idOf(index)}
      aria-level=${depth + 1}
      aria-expanded=${size ? isOpen : nothing}
      .style=${`padding-left:${depth * 1.1 + 1.7}em`}
      data-index=${index}
      aria-selected=${index === this.active}
    >
      ${key === undefined ? '' : `${key}: `}<span class=${tone} .textContent=${text}></span>
    </div>`;
  }

  private isOpen(index: number): boolean {
    return (this.rows[index + 1]?.depth ?? 0) > (this.rows[index]?.depth ?? 0);
  }

  private activate(index: number): void {
    this.active = index;
    this.host.requestUpdate();
  }

  private toggle(index: number): void {
    const row = this.rows[index];
    const open = !this.isOpen(index);
    this.activate(index);
    if (!row || !isContainer(row.value)) return;
    if (open) this.open.add(row.value);
    else this.open.delete(row.value);
    this.list(this.replaced(index, row, open));
  }

  private readonly onKey = (event: KeyboardEvent) => {
    const { rows, active } = this;
    const { key } = event;
    const depth = rows[active]?.depth ?? 0;
    const isOpen = this.isOpen(active);
    const parent = () =>
      Math.max(
        0,
        rows.findLastIndex((row, index) => index < active && row.depth < depth),
      );
    const next =
      key === 'ArrowLeft' && !isOpen
        ? parent()
        : rowAfterKey(key === 'ArrowRight' && isOpen ? 'ArrowDown' : key, active, rows.length);
    if (next !== undefined) {
      this.activate(next);
      this.window.reveal(next);
    } else if (/^(Enter| |Arrow(Left|Right))$/.test(key)) {
      this.toggle(active);
    } else {
      return;
    }
    event.preventDefault();
  };

  private list(work: Generator<undefined, Row[]>, toTop = false): void {
    this.listing.run(work, (rows) => {
      if (toTop && this.rows.length) this.window.scrollTo(0);
      this.rows = rows;
    });
  }

  /** The rows as they are, but for those below the one at `index`. */
  private *replaced(
    index: number,
    { value, depth }: Row,
    open: boolean,
  ): Generator<undefined, Row[]> {
    const { rows } = this;
    const end = rows.findIndex((row, position) => position > index && row.depth <= depth);
    const below = open ? yield* this.unfolded(value, depth + 1) : [];
    return rows.slice(0, index + 1).concat(below, end < 0 ? [] : rows.slice(end));
  }

  private *unfolded(
    container = this.root,
    depth = 0,
    rows: Row[] = [],
  ): Generator<undefined, Row[]> {
    if (!depth && !(isContainer(container) && sizeOf(container)))
      return [{ value: container, depth }];
    for (const [key, value] of membersOf(container as object)) {
      if (rows.push({ key, value, depth }) % STRIDE === 0) yield;
      if (this.open.has(value)) yield* this.unfolded(value, depth + 1, rows);
    }
    return rows;
  }

  /** Each match with the containers that hold it. */
  private *found(query: string): Generator<undefined, Row[]> {
    const pattern = literalPattern(query);
    const rows: Row[] = [];
    let matches = 0;
    let steps = 0;
    function* visit(container: object, depth: number): Generator<undefined> {
      for (const [key, value] of membersOf(container)) {
        const length = rows.push({ key, value, depth });
        const isMatch =
          (typeof key === 'string' && pattern.test(key)) ||
          (!isContainer(value) && pattern.test(cellText(value)));
        if (isMatch) matches++;
        if (isContainer(value)) yield* visit(value, depth + 1);
        if (!isMatch && rows.length === length) rows.pop();
        if (++steps % STRIDE === 0) yield;
      }
    }
    yield* visit(isContainer(this.root) ? this.root : [this.root], 0);
    this.matches = matches;
    return rows;
  }
}
