import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import { clip } from '../../../base/text.js';
import { isContainer, isNumber } from '../../../base/values.js';
import {
  ALL_ROWS_LIMIT,
  clickedRow,
  rowAfterKey,
  RowWindow,
} from '../../controllers/row-window.js';
import { define } from '../../element.js';
import { cellText } from './rows.js';
import { Sliced } from './sliced.js';
import {
  foundRows,
  openAtFirst,
  sizeOf,
  toggledRows,
  unfoldedRows,
  type Row,
} from './tree-rows.js';
import { Values } from './values.js';

const LONGEST_INLINE = 400;
// Rows of one height do not wrap, so a value longer than this may be out of sight.
const LONGEST_UNWRAPPED = 30;

function summaryOf(value: unknown): string {
  if (!isContainer(value))
    return clip(
      typeof value === 'string' ? `"${value.slice(0, LONGEST_INLINE)}"` : cellText(value),
      LONGEST_INLINE,
    );
  const size = sizeOf(value) || '';
  return Array.isArray(value) ? `[${size}]` : `{${size}}`;
}

/** A collapsible, searchable JSON tree that draws only the rows in sight. */
class Tree extends Values {
  static override properties: PropertyDeclarations = {
    value: { attribute: false },
    rows: { state: true },
  };

  declare value: unknown;
  /** Hears how many matches a search has found. */
  declare onMatches?: (count: number) => void;
  declare private rows: Row[];
  private open = new Set<unknown>();
  private readonly listing = new Sliced();
  private readonly window = new RowWindow(this, {
    scroller: '.scroller',
    rowHeight: 24,
    count: () => this.rows.length,
    isVirtual: () => this.isVirtual,
  });

  private get isVirtual(): boolean {
    return this.rows.length > ALL_ROWS_LIMIT;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { value, query } = this;
    if (changed.has('value')) {
      this.open = openAtFirst(value);
      this.rows = [];
    } else if (!changed.has('query')) return;
    if (!query) return this.listing.run(unfoldedRows(value, this.open), (rows) => this.show(rows));
    this.listing.run(foundRows(value, query), ({ rows, matches }) => {
      this.show(rows);
      this.onMatches?.(matches);
    });
  }

  protected override render(): unknown {
    const { rows, active, window, isVirtual } = this;
    const label = this.localize.t('resultData');
    const picked = rows[active]?.value;
    const whole = isContainer(picked) ? '' : cellText(picked);
    const isCut = whole.length > (isVirtual ? LONGEST_UNWRAPPED : LONGEST_INLINE - 2);
    return html`<div
        class="scroller mono ${isVirtual ? 'uniform' : ''}"
        part="tree"
        dir="ltr"
        translate="no"
        role="tree"
        tabindex="0"
        aria-label=${label}
        aria-activedescendant=${this.idOf(active)}
        ?hidden=${!rows.length}
        @scroll=${window.onScroll}
        @click=${this.onClick}
        @keydown=${this.onKey}
      >
        ${window.render((index) => this.renderRow(index))}
      </div>
      ${this.renderDetail(isCut ? whole : '', label)}`;
  }

  private renderRow(index: number): unknown {
    const { key, value, depth } = this.rows[index] as Row;
    const tone = isContainer(value) ? 'count' : isNumber(value) ? 'number' : typeof value;
    return html`<div
      class=${index === this.active ? 'measured active' : 'measured'}
      part="tree-row"
      role="treeitem"
      id=${this.idOf(index)}
      aria-level=${depth + 1}
      aria-expanded=${isContainer(value) && sizeOf(value) ? this.isOpen(index) : nothing}
      .style=${`padding-left:${depth * 1.1 + 1.7}em`}
      data-index=${index}
      aria-selected=${index === this.active}
    >
      ${key === undefined ? '' : `${clip(`${key}`, LONGEST_INLINE)}: `}<span
        class=${tone}
        .textContent=${summaryOf(value)}
      ></span
      >${this.renderCopy(index, value)}
    </div>`;
  }

  private show(rows: Row[]): void {
    if (this.rows.length) this.window.scrollTo(0);
    this.rows = rows;
    this.active = -1;
  }

  private isOpen(index: number): boolean {
    return (this.rows[index + 1]?.depth ?? 0) > (this.rows[index]?.depth ?? 0);
  }

  protected override readonly indexUnder = clickedRow;

  /** Opens or closes a container. */
  protected override pick(index: number): void {
    const value = this.rows[index]?.value;
    this.active = index;
    if (!isContainer(value)) return;
    if (this.isOpen(index)) this.open.delete(value);
    else this.open.add(value);
    this.listing.run(toggledRows(this.rows, index, this.open), (rows) => (this.rows = rows));
  }

  protected override moveTo(index: number): void {
    this.active = index;
    this.window.reveal(index);
  }

  protected override takeKey({ key }: KeyboardEvent): boolean {
    const { rows, active } = this;
    const depth = rows[active]?.depth ?? 0;
    const isOpen = this.isOpen(active);
    const parent = () => rows.findLastIndex((row, index) => index < active && row.depth < depth);
    const next =
      key === 'ArrowLeft' && !isOpen
        ? Math.max(0, parent())
        : rowAfterKey(key === 'ArrowRight' && isOpen ? 'ArrowDown' : key, active, rows.length);
    if (next !== undefined) this.moveTo(next);
    else if (/^(Enter| |Arrow(Left|Right))$/.test(key)) this.pick(active);
    else return false;
    return true;
  }
}

define({ 'mcp-internal-tree': Tree });
