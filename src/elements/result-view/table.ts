import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { literalPattern } from '../../base/text.js';
import { isNumber, type JsonObject } from '../../base/values.js';
import { resultStrings } from '../../locales/en/result.js';
import { RowWindow } from '../controllers/row-window.js';
import type { McpElement } from '../legacy/element.js';
import { longText } from '../ui/long-text.js';
import { cellOf, cellText, type Rows } from './rows.js';
import { Sliced, sortSliced, STRIDE } from './sliced.js';

const LONGEST_CELL = 40;
// Up to this many cells are all drawn.
const ALL_CELLS_LIMIT = 600;

/** In characters of a monospaced font, as far as that matters. CJK ones and emoji take two. */
const widthOf = (text: string) =>
  text.slice(0, LONGEST_CELL + 1).replace(/[\u2e80-\ud7ff\ue000-\uffef]/g, '..').length;

const isInteger = (value: unknown) => /^-?\d+$/.test(String(value));

function compareCells(a: unknown, b: unknown, collator: Intl.Collator): number {
  if (!isNumber(a) || !isNumber(b))
    return +isNumber(b) - +isNumber(a) || collator.compare(cellText(a), cellText(b));
  // Two long integers can round to the same number.
  return (
    +a - +b ||
    (a !== b && isInteger(a) && isInteger(b) ? Number(BigInt(String(a)) - BigInt(String(b))) : 0)
  );
}

/** A sortable, searchable table that draws only the rows in sight. */
export class Table {
  /** Every row, in the order of the sort. */
  sorted: JsonObject[];
  private shown: JsonObject[];
  private query = '';
  private order?: { column: string; sign: number };
  private detail?: string;
  private readonly layout: { numeric: boolean; width: number }[];
  private readonly window: RowWindow;
  private readonly sorting: Sliced;
  private readonly searching: Sliced;

  constructor(
    private readonly host: McpElement,
    private readonly rows: Rows,
  ) {
    this.sorted = this.shown = rows.items;
    this.window = new RowWindow(host, 26.5);
    this.sorting = new Sliced(() => host.requestUpdate());
    this.searching = new Sliced(() => host.requestUpdate());
    const sample = [...rows.items.slice(0, 40), ...rows.items.slice(-5)];
    this.layout = rows.columns.map((column) => {
      const cells = sample.map((item) => cellOf(item, column));
      const longest = Math.max(column.length + 2, ...cells.map((cell) => widthOf(cellText(cell))));
      return {
        numeric: cells.every((cell) => cell == null || isNumber(cell)),
        width: Math.min(longest, LONGEST_CELL) + 3,
      };
    });
  }

  get count(): number {
    return this.shown.length;
  }

  render(query: string): unknown {
    if (query !== this.query) this.search(query);
    const { rows, shown, layout, order, detail } = this;
    const label = rows.path.join('.') || this.host.translator(resultStrings)('resultData');
    const heading = (column: string, index: number) => {
      const sign = order?.column === column ? order.sign : 0;
      return html`<th
        scope="col"
        class=${layout[index]?.numeric ? 'numeric' : ''}
        aria-sort=${sign ? (sign > 0 ? 'ascending' : 'descending') : nothing}
        .style=${`width:${layout[index]?.width}ch`}
      >
        <button class="quiet" part="sort" @click=${() => this.sort(column, sign > 0 ? -1 : 1)}>
          <span class="clip">${column}</span>${sign ? (sign > 0 ? '↑' : '↓') : ''}
        </button>
      </th>`;
    };
    const spacer = (style: string) => html`<tr aria-hidden="true" .style=${style}></tr>`;
    const virtual = rows.items.length * rows.columns.length > ALL_CELLS_LIMIT;
    return html`<div
        class="scroller mono"
        part="table"
        tabindex="0"
        role="group"
        aria-label=${label}
        ${ref(this.window.attach)}
        @scroll=${this.window.onScroll}
      >
        <table aria-rowcount=${shown.length + 1}>
          <thead>
            <tr aria-rowindex="1">
              ${rows.columns.map(heading)}
            </tr>
          </thead>
          <tbody>
            ${this.window.render(shown.length, virtual, (index) => this.renderRow(index), spacer)}
          </tbody>
        </table>
      </div>
      ${detail ? html`<div class="detail">${longText(detail, label)}</div>` : nothing}`;
  }

  private renderRow(index: number): unknown {
    const item = this.shown[index];
    const cell = (column: string, position: number) => {
      const text = cellText(cellOf(item, column));
      const { numeric, width = 0 } = this.layout[position] ?? {};
      const open = () => {
        this.detail = text;
        this.host.requestUpdate();
      };
      // A value that may not fit is a button, which shows all of it.
      const content =
        widthOf(text) > width - 3 || text.includes('\n')
          ? html`<button class="clip" @click=${open}>${text.slice(0, 200)}</button>`
          : text;
      return html`<td class=${numeric ? 'clip numeric' : 'clip'} part="cell">${content}</td>`;
    };
    return html`<tr class="measured" aria-rowindex=${index + 2}>
      ${this.rows.columns.map(cell)}
    </tr>`;
  }

  private sort(column: string, sign: number): void {
    const collator = new Intl.Collator(undefined, { numeric: true });
    const compare = (first: JsonObject, second: JsonObject) => {
      const [a, b] = [cellOf(first, column), cellOf(second, column)];
      // Empty cells go last in both directions.
      return +(a == null) - +(b == null) || sign * compareCells(a, b, collator);
    };
    this.sorting.run(sortSliced(this.rows.items, compare), (sorted) => {
      this.sorted = sorted;
      this.order = { column, sign };
      this.search(this.query);
    });
  }

  private search(query: string): void {
    this.query = query;
    this.searching.run(this.matching(query), (shown) => {
      this.shown = shown;
      this.window.scrollTo(0);
    });
  }

  private *matching(query: string): Generator<undefined, JsonObject[]> {
    if (!query) return this.sorted;
    const pattern = literalPattern(query);
    const found: JsonObject[] = [];
    for (const [index, item] of this.sorted.entries()) {
      if (Object.values(item).some((cell) => pattern.test(cellText(cell)))) found.push(item);
      if (index % STRIDE === 0) yield;
    }
    return found;
  }
}
