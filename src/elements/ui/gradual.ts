import { noChange } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { repeat } from './repeat.js';

/** Draws a long list a batch for each frame, so that the first screenful shows at once. */
class Gradual extends AsyncDirective {
  private shown = 0;
  private key?: unknown;
  private scheduled = false;
  private hasPainted = false;
  /** Leaves the items before `from` as they are. */
  private draw: (from: number) => unknown = () => [];
  private total = 0;
  private batch = 0;

  /**
   * A new `key` means a new list. With a `batch` of Infinity, all of it is drawn now. `first` takes
   * the place of `batch` until the first frame.
   */
  render(
    key: unknown,
    items: readonly unknown[],
    batch: number,
    renderItem: (item: never, index: number) => unknown,
    keyOf?: (item: never) => unknown,
    first = batch,
  ): unknown {
    const least = this.hasPainted ? batch : first;
    // What was on show stays so when a few items are put before it.
    const added = Math.min(Math.max(items.length - this.total, 1), batch);
    this.shown = Math.min(items.length, Math.max(key === this.key ? this.shown + added : 0, least));
    this.key = key;
    this.total = items.length;
    this.batch = batch;
    this.draw = (from) =>
      repeat(
        items.slice(0, this.shown) as never[],
        keyOf ?? ((_, index) => index),
        (item, index) => (index < from ? noChange : renderItem(item, index)),
      );
    this.schedule();
    return this.draw(0);
  }

  protected override reconnected(): void {
    this.schedule();
  }

  private schedule(): void {
    if (this.scheduled || this.shown >= this.total) return;
    this.scheduled = true;
    requestAnimationFrame(() =>
      setTimeout(() => {
        this.scheduled = false;
        if (!this.isConnected) return;
        const from = this.shown;
        this.hasPainted = true;
        this.shown = Math.min(this.total, from + this.batch);
        this.setValue(this.draw(from));
        this.schedule();
      }),
    );
  }
}

export const gradually = directive(Gradual) as <Item>(
  key: unknown,
  items: readonly Item[],
  batch: number,
  renderItem: (item: Item, index: number) => unknown,
  keyOf?: (item: Item) => unknown,
  first?: number,
) => unknown;
