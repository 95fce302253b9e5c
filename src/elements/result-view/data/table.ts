import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import { isNumber, type JsonObject } from '../../../base/values.js';
import { RowWindow } from '../../controllers/row-window.js';
import { define } from '../../element.js';
import { longText } from '../../ui/long-text.js';
import { Piece } from '../piece.js';
import { cellOf, cellText, type Rows } from './rows.js';
import { Sliced } from './sliced.js';
import { searchRows, sortRows, type Order } from './table-rows.js';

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

/** A sortable, searchable table that draws only the rows in sight. */
class Table extends Piece {
  static override properties: PropertyDeclarations = {
    rows: { attribute: false },
    query: { attribute: false },
    order: { state: true },
    shown: { state: true },
    detail: { state: true },
  };

  declare rows: Rows;
  declare query: string;
  /** Hears of the rows that a sort or a search has left. */
  declare onShow: (items: JsonObject[]) => void;
  declare private order?: Order;
  declare private shown: JsonObject[];
  /** The whole text of the cell that the reader has opened. */
  declare private detail?: string;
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
    const { shown, detail, window } = this;
    const label = this.rows.path.join('.') || this.localize.t('resultData');
    return html`<div
        class="scroller mono"
        part="table"
        translate="no"
        tabindex="0"
        role="group"
        aria-label=${label}
        @scroll=${window.onScroll}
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
      .style=${`width:${width + 3}ch`}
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

  private renderRow(index: number): unknown {
    const cell = ({ name, isNumeric, width }: Column) => {
      const text = cellText(cellOf(this.shown[index], name));
      // A value that may not fit is a button, which shows all of it.
      const content =
        widthOf(text) > width || text.includes('\n')
          ? html`<button class="clip" @click=${() => (this.detail = text)}>
              ${text.slice(0, LONGEST_DRAWN)}
            </button>`
          : text;
      return html`<td class=${isNumeric ? 'clip numeric' : 'clip'} part="cell">${content}</td>`;
    };
    return html`<tr class="measured" aria-rowindex=${index + 2}>
      ${this.columns.map(cell)}
    </tr>`;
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
      this.detail = undefined;
      this.window.scrollTo(0);
      this.onShow(shown);
    });
  }
}

define({ 'mcp-internal-table': Table });
