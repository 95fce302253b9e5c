import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import { isNumber, type JsonObject } from '../../../base/values.js';
import { clickedRow, rowAfterKey, RowWindow } from '../../controllers/row-window.js';
import { define } from '../../element.js';
import { longText } from '../../ui/long-text.js';
import { Piece } from '../piece.js';
import { copyActiveValue, copyValueButton, isCopyKey } from './copy-value.js';
import { cellOf, cellText, type Rows } from './rows.js';
import { Sliced } from './sliced.js';
import { searchRows, sortRows, type Order } from './table-rows.js';

interface Column {
  name: string;
  isNumeric: boolean;
  /** In characters. */
  width: number;
}

interface Cell {
  row: number;
  column: number;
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

const mayNotFit = (text: string, { width }: Column) => widthOf(text) > width || text.includes('\n');

function cellUnder(event: Event): Cell | undefined {
  const cell = (event.target as Element).closest<HTMLTableCellElement>('td');
  return cell ? { row: clickedRow(event), column: cell.cellIndex } : undefined;
}

const isAt = (cell: Cell | undefined, row: number, column: number) =>
  cell?.row === row && cell.column === column;

let nextId = 0;

const spacer = (style: string) => html`<tr aria-hidden="true" .style=${style}></tr>`;

/** A sortable, searchable table that draws only the rows in sight. */
class Table extends Piece {
  static override properties: PropertyDeclarations = {
    rows: { attribute: false },
    query: { attribute: false },
    order: { state: true },
    shown: { state: true },
    active: { state: true },
    hovered: { state: true },
  };

  declare rows: Rows;
  declare query: string;
  /** Hears of the rows that a sort or a search has left. */
  declare onShow: (items: JsonObject[]) => void;
  declare private order?: Order;
  declare private shown: JsonObject[];
  /** The cell that the reader has clicked, or moved to with the keys. */
  declare private active?: Cell;
  declare private hovered?: Cell;
  private readonly idPrefix = `table${nextId++}-`;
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
        aria-activedescendant=${active ? this.idOf(active) : nothing}
        @scroll=${window.onScroll}
        @click=${this.onClick}
        @keydown=${this.onKey}
        @pointerover=${this.onHover}
        @pointerleave=${() => (this.hovered = undefined)}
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
      ${detail ? html`<div class="detail">${longText(detail, label)}</div>` : nothing}`;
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
      const isActive = isAt(this.active, row, column);
      const hasButton = isActive || isAt(this.hovered, row, column);
      return html`<td
        class="clip ${isNumeric ? 'numeric' : ''} ${isActive ? 'active' : ''}"
        part="cell"
        id=${isActive ? this.idOf({ row, column }) : nothing}
      >
        ${cellText(value).slice(0, LONGEST_DRAWN)}${hasButton ? copyValueButton(value, this.localize.t('copyValue')) : nothing}
      </td>`;
    };
    return html`<tr class="measured" aria-rowindex=${row + 2} data-index=${row}>
      ${this.columns.map(cell)}
    </tr>`;
  }

  /** The whole text of the active cell, where that may not fit. */
  private get detail(): string | undefined {
    const { active } = this;
    const column = active && this.columns[active.column];
    if (!column) return undefined;
    const text = cellText(cellOf(this.shown[active.row], column.name));
    return mayNotFit(text, column) ? text : undefined;
  }

  private idOf({ row, column }: Cell): string {
    return `${this.idPrefix}${row}-${column}`;
  }

  private readonly onClick = (event: Event) => {
    if (!(event.target as Element).closest('button')) this.active = cellUnder(event);
  };

  private readonly onHover = (event: PointerEvent) => {
    if (event.pointerType === 'mouse') this.hovered = cellUnder(event);
  };

  private readonly onKey = (event: KeyboardEvent) => {
    const { active, shown, columns } = this;
    if (event.target !== event.currentTarget || event.altKey || !shown.length) return;
    const row = rowAfterKey(event.key, active?.row ?? -1, shown.length);
    const [back, forward] = this.matches(':dir(rtl)') ? ['Right', 'Left'] : ['Left', 'Right'];
    const step = { [`Arrow${back}`]: -1, [`Arrow${forward}`]: 1 }[event.key];
    if (row !== undefined || step) {
      const column = active ? active.column + (step ?? 0) : 0;
      this.moveTo({
        row: row ?? active?.row ?? 0,
        column: Math.max(0, Math.min(columns.length - 1, column)),
      });
    } else if (active && isCopyKey(event)) {
      this.moveTo(active);
      void copyActiveValue(this);
    } else {
      return;
    }
    event.preventDefault();
  };

  private moveTo(cell: Cell): void {
    this.active = cell;
    this.window.reveal(cell.row);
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
      this.active = undefined;
      this.window.scrollTo(0);
      this.onShow(shown);
    });
  }
}

define({ 'mcp-internal-table': Table });
