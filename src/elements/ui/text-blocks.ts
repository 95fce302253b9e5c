import { noChange } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';

export interface Match {
  index: number;
  length: number;
}

const MOST_BLOCKS = 1000;
const SMALLEST_BLOCK = 4000;

function scrollerOf({ parentElement }: Element): Element | null {
  const scrolls = !parentElement || getComputedStyle(parentElement).overflowY !== 'visible';
  return scrolls ? parentElement : scrollerOf(parentElement);
}

/** A text in blocks, of which only those near the viewport hold their characters. */
class Blocks extends AsyncDirective {
  private text?: string;
  private match?: Match;
  private size = SMALLEST_BLOCK;
  private container = document.createElement('div');
  private observer?: IntersectionObserver;
  private readonly positions = new Map<Element, number>();

  render(text: string, match?: Match): unknown {
    const isNew = text !== this.text;
    if (isNew) this.start(text);
    if (match !== this.match) this.show(match);
    return isNew ? this.container : noChange;
  }

  protected override disconnected(): void {
    this.observer?.disconnect();
  }

  protected override reconnected(): void {
    this.observe();
  }

  private start(text: string): void {
    this.text = text;
    this.size = Math.max(SMALLEST_BLOCK, Math.ceil(text.length / MOST_BLOCKS));
    this.container = document.createElement('div');
    this.positions.clear();
    this.addBlocks(1);
    this.fill(this.container.firstChild as HTMLElement);
    // The first screenful is painted before the rest is laid out.
    requestAnimationFrame(() =>
      setTimeout(() => text === this.text && this.isConnected && this.observe()),
    );
  }

  private addBlocks(count = Math.ceil((this.text?.length ?? 0) / this.size)): void {
    for (let position = this.positions.size; position < count; position++) {
      this.positions.set(this.container.appendChild(document.createElement('div')), position);
    }
  }

  private observe(): void {
    this.addBlocks();
    this.observer?.disconnect();
    this.observer = new IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting, boundingClientRect } of entries) {
          const block = target as HTMLElement;
          if (isIntersecting) {
            if (!block.firstChild) this.fill(block);
          } else if (block.firstChild && boundingClientRect.height && this.positions.get(block)) {
            // The rectangle is scaled along with the host, and the computed height is not.
            block.style.height = getComputedStyle(block).height;
            block.replaceChildren();
          }
        }
      },
      { root: scrollerOf(this.container), rootMargin: '600px' },
    );
    for (const block of this.positions.keys()) this.observer.observe(block);
  }

  /** Where a block begins: after a line break if one is near, and never inside a surrogate pair. */
  private boundary(position: number): number {
    const { text = '', size } = this;
    const at = position * size;
    if (!at) return 0;
    const lineBreak = text.slice(at, at + size / 2).indexOf('\n');
    return lineBreak >= 0 ? at + lineBreak + 1 : at + +/[\udc00-\udfff]/.test(text.charAt(at));
  }

  private fill(block: HTMLElement): void {
    const { text = '', match } = this;
    const position = this.positions.get(block) ?? 0;
    const [start, end] = [this.boundary(position), this.boundary(position + 1)];
    block.style.height = '';
    if (!match || match.index < start || match.index >= end)
      return block.replaceChildren(text.slice(start, end) || '\u200b');
    const matchEnd = Math.min(end, match.index + match.length);
    const mark = Object.assign(document.createElement('mark'), {
      textContent: text.slice(match.index, matchEnd),
    });
    block.replaceChildren(text.slice(start, match.index), mark, text.slice(matchEnd, end));
  }

  private show(match?: Match): void {
    const { container } = this;
    this.match = match;
    const marked = container.querySelector('mark')?.parentElement;
    if (marked) this.fill(marked);
    if (!match) return;
    this.addBlocks();
    const guess = Math.floor(match.index / this.size);
    const position = match.index < this.boundary(guess) ? guess - 1 : guess;
    // Its neighbours too, or the match would move as they got their true heights.
    for (const near of [position - 1, position, position + 1]) {
      const block = container.children[near];
      if (block) this.fill(block as HTMLElement);
    }
    const scroller = container.parentElement;
    const mark = container.querySelector('mark');
    if (!scroller || !mark) return;
    const { top, height } = scroller.getBoundingClientRect();
    const scale = height / scroller.offsetHeight;
    scroller.scrollTop += (mark.getBoundingClientRect().top - top - height / 2) / scale;
  }
}

export const blocks = directive(Blocks);
