import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import { isNumber, type JsonObject } from '../../../base/values.js';
import { clickedRow, rowAfterKey, RowWindow } from '../../controllers/row-window.js';
import { define } from '../../element.js';
import { cellOf, cellText, type Rows } from './rows.js';
import { Sliced } from './sliced.js';
import { searchRows, sortRows, type Order } from './table-rows.js';
import { Values } from './values.js';

interface Column {
  name: string;
  isNumeric: boolean;
  /** In characters. */
  width: number;
}

const WIDEST_CELL = 40;
const LONGEST_DRAWN = 200;
// Up to this many cells are all drawn.
const ALL_CELLS_LIMIT = 600;

/** In characters of a monospaced font, as far as that matters. CJK ones and emoji take two. */
const widthOf = (text: string) =>
  text.slice(0, WIDEST_CELL + 1).replace(/[\u2e80-\ud7ff\ue000-\uffef]/g, '..').length;

function layOut({ items, columns }: Rows): Column[] {
  const sample = [...items.slice(0, 40), ...items.slice(-5)];
  return columns.map((name) => {
    const cells = sample.map((item) => cellOf(item, name));
    const widest = Math.max(widthOf(name) + 2, ...cells.map((cell) => widthOf(cellText(cell))));
    const isNumeric = cells.every((cell) => cell == null || isNumber(cell));
    return { name, isNumeric, width: Math.min(widest, WIDEST_CELL) };
  });
}

const spacer = (style: string) => html`<tr aria-hidden="true" .style=${style}></tr>`;

/** A sortable, searchable table that draws only the rows in sight. Its cells are numbered row by row. */
class Table extends Values {
  static override properties: PropertyDeclarations = {
    rows: { attribute: false },
    order: { state: true },
    shown: { state: true },
  };

  declare rows: Rows;
  /** Hears of the rows that a sort or a search has left. */
  declare onShow: (items: JsonObject[]) => void;
  declare private order?: Order;
  declare private shown: JsonObject[];
  private sorted: JsonObject[] = [];
  private columns: Column[] = [];
  private readonly sorting = new Sliced();
  private readonly searching = new Sliced();
  private readonly window = new RowWindow(this, {
    scroller: '.scroller',
    rowHeight: 26.5,
    count: () => this.shown.length,
    isVirtual: () => this.rows.items.length * this.columns.length > ALL_CELLS_LIMIT,
  });

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('rows')) {
      this.columns = layOut(this.rows);
      this.sorted = this.shown = this.rows.items;
    }
    if (changed.has('query') && (this.hasUpdated || this.query)) this.search();
  }

  protected override render(): unknown {
    const { shown, active, detail, window } = this;
    const label = this.rows.path.join('.') || this.localize.t('resultData');
    return html`<div
        class="scroller mono"
        part="table"
        translate="no"
        tabindex="0"
        role="group"
        aria-label=${label}
        aria-activedescendant=${this.idOf(active)}
        @scroll=${window.onScroll}
        @click=${this.onClick}
        @keydown=${this.onKey}
      >
        <table aria-rowcount=${shown.length + 1}>
          <thead>
            <tr aria-rowindex="1">
              ${this.columns.map((column) => this.renderHeading(column))}
            </tr>
          </thead>
          <tbody>
            ${window.render((index) => this.renderRow(index), spacer)}
          </tbody>
        </table>
      </div>
      ${this.renderDetail(detail, label)}`;
  }

  private renderHeading({ name, isNumeric, width }: Column): unknown {
    const sign = this.order?.column === name ? this.order.sign : 0;
    const text = name.slice(0, LONGEST_DRAWN);
    return html`<th
      scope="col"
      class=${isNumeric ? 'numeric' : ''}
      aria-sort=${sign ? (sign > 0 ? 'ascending' : 'descending') : nothing}
      .style=${`width:${width + 5}ch`}
    >
      <button
        class="quiet"
        part="sort"
        title=${text}
        @click=${() => this.sort({ column: name, sign: sign > 0 ? -1 : 1 })}
      >
        <span class="clip">${text}</span>${sign ? (sign > 0 ? '↑' : '↓') : ''}
      </button>
    </th>`;
  }

  private renderRow(row: number): unknown {
    const cell = ({ name, isNumeric }: Column, column: number) => {
      const value = cellOf(this.shown[row], name);
      const index = row * this.columns.length + column;
      const isActive = index === this.active;
      return html`<td
        class="clip ${isNumeric ? 'numeric' : ''} ${isActive ? 'active' : ''}"
        part="cell"
        id=${isActive ? this.idOf(index) : nothing}
      >
        ${cellText(value).slice(0, LONGEST_DRAWN)}${this.renderCopy(index, value)}
      </td>`;
    };
    return html`<tr class="measured" aria-rowindex=${row + 2} data-index=${row}>
      ${this.columns.map(cell)}
    </tr>`;
  }

  /** Both are -1 while no cell is active. */
  private get activeCell(): { row: number; column: number } {
    const { active, columns } = this;
    return {
      row: Math.floor(active / columns.length),
      column: active < 0 ? -1 : active % columns.length,
    };
  }

  /** The whole text of the active cell, where that may not fit. */
  private get detail(): string {
    const { row, column } = this.activeCell;
    const { name = '', width = 0 } = this.columns[column] ?? {};
    const text = cellText(cellOf(this.shown[row], name));
    return widthOf(text) > width || text.includes('\n') ? text : '';
  }

  protected override indexUnder(event: Event): number {
    const cell = (event.target as Element).closest('td');
    return cell ? clickedRow(event) * this.columns.length + cell.cellIndex : -1;
  }

  protected override pick(index: number): void {
    this.active = index;
  }

  protected override takeKey({ key, altKey }: KeyboardEvent): boolean {
    const { shown, columns } = this;
    const { row, column } = this.activeCell;
    const nextRow = rowAfterKey(key, row, shown.length);
    const forward = this.matches(':dir(rtl)') ? -1 : 1;
    const step = { ArrowLeft: -forward, ArrowRight: forward }[key] ?? 0;
    if (altKey || !shown.length || (nextRow === undefined && !step)) return false;
    const nextColumn = Math.max(0, Math.min(columns.length - 1, column + step));
    this.moveTo(Math.max(0, nextRow ?? row) * columns.length + nextColumn);
    return true;
  }

  protected override moveTo(index: number): void {
    this.active = index;
    this.window.reveal(this.activeCell.row);
    this.performUpdate();
    this.querySelector('.active')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    // Settles which rows are drawn now, ahead of the scroll event, so that the cell's button stays.
    this.window.onScroll();
  }

  private sort(order: Order): void {
    this.sorting.run(sortRows(this.rows.items, order), (sorted) => {
      this.sorted = sorted;
      this.order = order;
      this.search();
    });
  }

  private search(): void {
    this.searching.run(searchRows(this.sorted, this.query), (shown) => {
      this.shown = shown;
      this.active = -1;
      this.window.scrollTo(0);
      this.onShow(shown);
    });
  }
}

define({ 'mcp-internal-table': Table });
