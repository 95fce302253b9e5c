import type { ReactiveController, ReactiveElement } from 'lit';
import { percentDecoded } from '../../base/url.js';

/** A site may leave this much above a heading that it jumps to, for a fixed header. */
const HEADER_PIXELS = 150;
const READER_EVENTS = ['wheel', 'touchmove', 'pointerdown', 'keydown'];

/** Where the heading is: its `top` in the viewport, and its `offset` in what scrolls. */
interface Place {
  top: number;
  offset: number;
  /** At its end, the page may be too short to bring the heading to the top. */
  isAtEnd: boolean;
  heights: Map<Element, number>;
}

interface Jump {
  heading: Element;
  first: Place;
  last: Place;
  hasArrived: boolean;
}

const boxes = new Set<Element>();
let watching: AbortController | undefined;
let resizes: ResizeObserver | undefined;
let jump: Jump | undefined;
/** The address at which the reader has taken over. */
let released: string | undefined;

function scrollerOf({ parentElement: parent }: Element): Element {
  if (!parent) return document.scrollingElement ?? document.documentElement;
  const scrolls = parent.scrollTop > 0 && parent !== document.documentElement;
  return scrolls ? parent : scrollerOf(parent);
}

function findHeading(): Element | null {
  const id = location.hash.slice(1);
  if (!id) return null;
  return document.getElementById(id) ?? document.getElementById(percentDecoded(id));
}

const isInView = ({ top }: Place) => top > -HEADER_PIXELS && top < innerHeight;

function measure(heading: Element): Place {
  const { scrollTop, scrollHeight, clientHeight } = scrollerOf(heading);
  const { top } = heading.getBoundingClientRect();
  const isAtEnd = scrollTop + clientHeight >= scrollHeight - 1;
  const heights = new Map([...boxes].map((box) => [box, box.getBoundingClientRect().height]));
  return { top, offset: top + scrollTop, isAtEnd, heights };
}

/** How much the boxes have grown, or with a `sign` of -1 shrunk, leaving out those that did the opposite. */
function resizedBy(last: Place, now: Place, sign: number): number {
  let sum = 0;
  for (const [box, height] of now.heights)
    sum += Math.max(0, sign * (height - (last.heights.get(box) ?? 0)));
  return sum;
}

function hold(): void {
  if (released === location.href) return (jump = undefined);
  if (jump?.heading.isConnected) correct(jump);
  // Some sites write the section that is in view into the address, and growing boxes mislead them.
  if (jump?.heading.isConnected && jump.hasArrived && isInView(jump.last)) return;
  const heading = findHeading();
  if (heading !== jump?.heading) jump = heading ? startJump(heading) : undefined;
}

function startJump(heading: Element): Jump {
  const now = measure(heading);
  return { heading, first: now, last: now, hasArrived: isInView(now) && !now.isAtEnd };
}

/** Undoes what the boxes have done to the heading's place since the last call. */
function correct(jump: Jump): void {
  const { heading, first, last } = jump;
  const now = measure(heading);
  const [moved, drift] = [now.offset - last.offset, now.top - last.top];
  const wasCutShort = last.isAtEnd && isInView(last);
  // At the page's end, a box that shrinks scrolls it up too.
  const hasScrolledUp = !now.isAtEnd && drift > Math.max(moved, 0) + 1;
  jump.hasArrived ||= wasCutShort
    ? hasScrolledUp
    : now.top > -1 && now.top < HEADER_PIXELS && !now.isAtEnd;
  if (jump.hasArrived) {
    // The browser may have made up for some of it. Any other scrolling is not for us to undo.
    const sign = Math.sign(drift);
    const explained = Math.max(sign * moved, resizedBy(last, now, sign));
    if (isInView(last) && explained && Math.abs(drift) <= explained + 1)
      scrollerOf(heading).scrollBy({ top: drift, behavior: 'instant' });
  } else {
    const grown = now.offset - first.offset;
    const isWhereHeadingWas = grown > 1 && now.top > 0 && now.top - grown < innerHeight;
    if (wasCutShort || isWhereHeadingWas) {
      heading.scrollIntoView({ behavior: 'instant' });
      jump.hasArrived = !measure(heading).isAtEnd;
    }
  }
  jump.last = measure(heading);
  // A page scrolls by whole pixels, and what each of thirty boxes leaves over would add up.
  if (Math.abs(jump.last.top - last.top) < 1) jump.last.top = last.top;
}

function watch(): void {
  const { signal } = (watching = new AbortController());
  const options = { signal, capture: true, passive: true };
  resizes = new ResizeObserver(hold);
  const release = () => (released = location.href);
  for (const type of READER_EVENTS) addEventListener(type, release, options);
  // A smooth jump's first scroll event may come after the boxes have grown.
  for (const type of ['hashchange', 'scroll']) addEventListener(type, hold, options);
  const onClick = (event: Event) => {
    if (event.composedPath().some((node) => node instanceof HTMLAnchorElement && node.hash))
      released = jump = undefined;
  };
  addEventListener('click', onClick, options);
}

/**
 * Keeps the heading that the page's address names in its place while playgrounds grow above it,
 * until the reader does something. Safari has no scroll anchoring, and no browser's knows where a
 * jump was meant to end.
 */
export class HoldHeading implements ReactiveController {
  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostConnected(): void {
    if (!boxes.size) watch();
    boxes.add(this.host);
    resizes?.observe(this.host);
  }

  hostUpdate(): void {
    if (!this.host.hasUpdated) hold();
  }

  hostDisconnected(): void {
    resizes?.unobserve(this.host);
    boxes.delete(this.host);
    if (boxes.size) return;
    watching?.abort();
    released = jump = undefined;
  }
}
