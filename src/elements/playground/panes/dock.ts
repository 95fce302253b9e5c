import type { ReactiveController, ReactiveElement } from 'lit';

// With less of the answer in sight than this, its outcome would go unnoticed.
const ENOUGH_PIXELS = 120;

/**
 * Below a long form, holds the answer at the foot of the window, so that it comes into view
 * without scrolling the page. It lets go when the reader types again.
 */
export class Dock implements ReactiveController {
  isDocked = false;
  private observer?: ResizeObserver;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  private get pane(): HTMLElement | null {
    return this.host.closest('[part~=answer]');
  }

  hostDisconnected(): void {
    this.release();
  }

  /** Call it when a run begins. */
  reveal(): void {
    const { pane } = this;
    const form = pane?.previousElementSibling as HTMLElement | null;
    if (!pane || !form || this.isDocked) return;
    const { top, bottom } = form.getBoundingClientRect();
    const isBelowForm = pane.getBoundingClientRect().top > top + 1;
    if (!isBelowForm || bottom < innerHeight - ENOUGH_PIXELS) return;
    this.isDocked = true;
    // Where the form begins low in the window, the answer must not cover all of it.
    pane.style.setProperty('--_room', `${innerHeight - top - ENOUGH_PIXELS}px`);
    form.addEventListener('input', this.release);
    // The form's buttons stay in reach above the answer.
    this.observer = new ResizeObserver(() =>
      form.style.setProperty('--_dock', `${pane.offsetHeight}px`),
    );
    this.observer.observe(pane);
    this.host.requestUpdate();
  }

  readonly release = (): void => {
    if (!this.isDocked) return;
    const form = this.pane?.previousElementSibling as HTMLElement | null;
    form?.removeEventListener('input', this.release);
    form?.style.removeProperty('--_dock');
    this.observer?.disconnect();
    this.isDocked = false;
    this.host.requestUpdate();
  };
}
