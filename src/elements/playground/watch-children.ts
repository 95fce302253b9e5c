import type { ReactiveController, ReactiveElement } from 'lit';
import { sameItems } from '../../base/arrays.js';

/**
 * Updates the host when what `watch` finds among its descendants changes. Any other change is left
 * alone, since it may be a child's own answer to the last update.
 */
export class WatchChildren implements ReactiveController {
  private watched: unknown[] = [];
  private readonly observer = new MutationObserver(() => {
    if (!sameItems(this.watch(), this.watched)) this.host.requestUpdate();
  });

  constructor(
    private readonly host: ReactiveElement,
    private readonly watch: () => unknown[],
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.observer.observe(this.host, { childList: true, subtree: true });
  }

  hostUpdate(): void {
    this.watched = this.watch();
  }

  hostDisconnected(): void {
    this.observer.disconnect();
  }
}
