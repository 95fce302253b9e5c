import { html, type ReactiveElement } from 'lit';

/** Up to this many rows are all drawn, so that the browser's own search finds them. */
export const ALL_ROWS_LIMIT = 250;
// Browsers cap an element's height, so a longer list scrolls faster than its rows move.
const TALLEST = 8e6;
const OVERSCAN = 4;

/** Draws only the rows near the viewport of a scrolling list whose rows have one height. */
export class RowWindow {
  private scroller?: Element;
  private top = 0;
  private viewport = 480;
  private count = 0;
  private virtual = false;

  constructor(
    private readonly host: ReactiveElement,
    private rowHeight: number,
  ) {}

  readonly attach = (scroller?: Element | null): void => {
    if (!scroller || scroller === this.scroller) return;
    this.scroller = scroller;
    // A new element starts at the top.
    if (this.top) this.scrollTo(0);
  };

  readonly onScroll = (): void => {
    if (!this.virtual || !this.scroller) return;
    this.top = this.scroller.scrollTop;
    this.host.requestUpdate();
  };

  /** The rows to draw between two spacers. Each row needs the class `measured`. */
  render(
    count: number,
    virtual: boolean,
    row: (index: number) => unknown,
    spacer = divSpacer,
  ): unknown[] {
    Object.assign(this, { count, virtual });
    if (!virtual) return ['', Array.from({ length: count }, (_, index) => row(index)), ''];
    const { rowHeight, viewport, height } = this;
    const top = Math.max(0, Math.min(this.top, height - viewport));
    const position = (top * this.speed) / rowHeight;
    const start = Math.floor(position) - Math.min(OVERSCAN, Math.floor(top / rowHeight));
    const length = Math.min(count - start, Math.ceil(viewport / rowHeight) + 2 * OVERSCAN);
    const before = Math.max(0, top - (position - start) * rowHeight);
    requestAnimationFrame(() => this.measure());
    const rows = Array.from({ length }, (_, offset) => row(start + offset));
    return [
      spacer(`height:${before}px`),
      rows,
      spacer(`height:${Math.max(0, height - before - length * rowHeight)}px`),
    ];
  }

  private measure(): void {
    // Moving an element in the DOM rewinds it, with no scroll event.
    if (this.top && this.scroller?.scrollTop === 0) this.onScroll();
    const rowHeight =
      this.scroller?.querySelector('.measured')?.getBoundingClientRect().height || this.rowHeight;
    const viewport = this.scroller?.clientHeight || this.viewport;
    if (Math.abs(rowHeight - this.rowHeight) < 0.1 && viewport === this.viewport) return;
    Object.assign(this, { rowHeight, viewport });
    this.host.requestUpdate();
  }

  scrollTo(top: number): void {
    // Reading or setting the position forces a layout, which typing in a search should not pay for.
    if (this.scroller && (top || this.top || !this.virtual)) this.scroller.scrollTop = top;
    this.top = top;
    this.host.requestUpdate();
  }

  /** Scrolls the list, and never the page, so that a row shows. */
  reveal(index: number): void {
    const row = this.virtual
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
    return Math.min(this.count * this.rowHeight, TALLEST);
  }

  private get speed(): number {
    return this.height < TALLEST
      ? 1
      : (this.count * this.rowHeight - this.viewport) / (TALLEST - this.viewport);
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
