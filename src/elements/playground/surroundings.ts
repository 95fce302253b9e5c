import type { ReactiveController } from 'lit';
import { ignore } from '../../base/async.js';
import type { Store } from '../../store/store.js';
import type { McpPlayground } from './playground.js';

const NEAR_PIXELS = 400;

/** Ties a playground to the page around it: its children, its place on screen and shared links. */
export class Surroundings implements ReactiveController {
  private children?: MutationObserver;
  private nearness?: IntersectionObserver;
  /** The `loading` that has been acted on since the element joined the page. */
  private handled?: string;
  private openedHash?: string;

  constructor(
    private readonly host: McpPlayground,
    private readonly store: Store,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    const { host } = this;
    this.children = new MutationObserver(() => host.requestUpdate());
    this.children.observe(host, { childList: true, subtree: true });
    addEventListener('hashchange', this.openLink);
    host.requestUpdate();
  }

  hostDisconnected(): void {
    this.children?.disconnect();
    removeEventListener('hashchange', this.openLink);
    // An element that is only being moved is back by then.
    queueMicrotask(() => {
      if (this.host.isConnected) return;
      this.host.disconnect();
      this.handled = undefined;
    });
  }

  hostUpdate(): void {
    const { host, store } = this;
    const loading = host.loading ?? 'lazy';
    if (!host.isConnected) return;
    this.openLink();
    if (loading === this.handled) return;
    this.stopWaiting();
    if (loading === 'manual') return;
    // An observer would report only after the first frame, which the first request need not wait for.
    const { top, bottom, width } = host.getBoundingClientRect();
    if (loading === 'eager' || (width && top < innerHeight + NEAR_PIXELS && bottom > -NEAR_PIXELS))
      return store.start();
    this.nearness = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        this.stopWaiting();
        store.start();
      },
      { rootMargin: `${NEAR_PIXELS}px` },
    );
    this.nearness.observe(host);
  }

  stopWaiting(): void {
    this.nearness?.disconnect();
    this.handled = this.host.loading ?? 'lazy';
  }

  private readonly openLink = (): void => {
    const { hash } = location;
    if (!this.host.share || hash === this.openedHash) return;
    this.openedHash = hash;
    if (!hash.startsWith('#mcp-playground=')) return;
    import('./share-link.js').then(({ openLink }) => openLink(this.host, this.store, hash), ignore);
  };
}
