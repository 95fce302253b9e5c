import { html, type ReactiveController, type ReactiveElement } from 'lit';
import { repeat } from '../ui/repeat.js';

/** Up to this many rows are all drawn, so that the browser's own search finds them. */
export const ALL_ROWS_LIMIT = 250;
// Browsers cap an element's height, so a longer list scrolls faster than its rows move.
const TALLEST = 8e6;
const OVERSCAN = 4;

interface List {
  /** The selector of the element that scrolls. It must call `onScroll`. */
  scroller: string;
  /** A first guess, until a row has been measured. */
  rowHeight: number;
  count: () => number;
  /** What a row is known by. Without it, rows keep no state, and scrolling reuses their elements. */
  keyOf?: (index: number) => unknown;
  /** Whether rows out of sight are left out. */
  isVirtual: () => boolean;
}

/** Draws only the rows near the viewport of a scrolling list whose rows have one height. */
export class RowWindow implements ReactiveController {
  private scroller?: Element | null;
  private top = 0;
  private viewport = 480;
  private rowHeight: number;

  constructor(
    private readonly host: ReactiveElement,
    private readonly list: List,
  ) {
    this.rowHeight = list.rowHeight;
    host.addController(this);
  }

  hostConnected(): void {
    if (this.host.hasUpdated) this.host.requestUpdate();
  }

  hostUpdated(): void {
    this.scroller = this.host.renderRoot.querySelector(this.list.scroller);
    if (this.list.isVirtual()) requestAnimationFrame(() => this.measure());
  }

  readonly onScroll = (): void => {
    if (!this.list.isVirtual() || !this.scroller) return;
    this.top = this.scroller.scrollTop;
    this.host.requestUpdate();
  };

  /** The rows to draw between two spacers. Each row needs the class `measured`. */
  render(row: (index: number) => unknown, spacer = divSpacer): unknown[] {
    const count = this.list.count();
    const { keyOf } = this.list;
    const rows = (start: number, length: number) => {
      const indexes = Array.from({ length }, (_, offset) => start + offset);
      return keyOf ? repeat(indexes, keyOf, row) : indexes.map(row);
    };
    if (!this.list.isVirtual()) return ['', rows(0, count), ''];
    const { rowHeight, viewport, height } = this;
    const top = Math.max(0, Math.min(this.top, height - viewport));
    const position = (top * this.speed) / rowHeight;
    const start = Math.floor(position) - Math.min(OVERSCAN, Math.floor(top / rowHeight));
    const length = Math.min(count - start, Math.ceil(viewport / rowHeight) + 2 * OVERSCAN);
    const before = Math.max(0, top - (position - start) * rowHeight);
    return [
      spacer(`height:${before}px`),
      rows(start, length),
      spacer(`height:${Math.max(0, height - before - length * rowHeight)}px`),
    ];
  }

  private measure(): void {
    // An element that is new, or was moved in the DOM, is at the top with no scroll event.
    if (this.top && this.scroller?.scrollTop === 0) this.onScroll();
    const row = this.scroller?.querySelector('.measured');
    // A computed height is in the units of `scrollTop`, whatever scales or zooms the host.
    const rowHeight = (row && parseFloat(getComputedStyle(row).height)) || this.rowHeight;
    const viewport = this.scroller?.clientHeight || this.viewport;
    if (Math.abs(rowHeight - this.rowHeight) < 0.1 && viewport === this.viewport) return;
    Object.assign(this, { rowHeight, viewport });
    this.host.requestUpdate();
  }

  scrollTo(top: number): void {
    // Reading or setting the position forces a layout, which typing in a search should not pay for.
    if (this.scroller && (top || this.top || !this.list.isVirtual())) this.scroller.scrollTop = top;
    this.top = top;
    this.host.requestUpdate();
  }

  /** Scrolls the list, and never the page, so that a row shows. */
  reveal(index: number): void {
    const row = this.list.isVirtual()
      ? undefined
      : this.scroller?.querySelectorAll<HTMLElement>('.measured')[index];
    const viewport = this.scroller?.clientHeight ?? 0;
    const speed = row ? 1 : this.speed;
    const start = row?.offsetTop ?? index * this.rowHeight;
    const end = start + (row?.offsetHeight ?? this.rowHeight);
    const top = (row ? (this.scroller?.scrollTop ?? 0) : this.top) * speed;
    if (start < top) this.scrollTo(start / speed);
    else if (end > top + viewport) this.scrollTo((end - viewport) / speed);
  }

  private get height(): number {
    return Math.min(this.list.count() * this.rowHeight, TALLEST);
  }

  private get speed(): number {
    return this.height < TALLEST
      ? 1
      : (this.list.count() * this.rowHeight - this.viewport) / (TALLEST - this.viewport);
  }
}

const divSpacer = (style: string): unknown => html`<div .style=${style}></div>`;

/** The row that a key moves to, if it is one that moves. */
export function rowAfterKey(key: string, index: number, count: number): number | undefined {
  const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8, End: count, Home: -count }[
    key
  ];
  return step && Math.max(0, Math.min(count - 1, index + step));
}

/** The `data-index` of the row under a click, or -1. */
export const clickedRow = ({ target }: Event): number =>
  Number((target as Element).closest<HTMLElement>('[data-index]')?.dataset.index ?? -1);
