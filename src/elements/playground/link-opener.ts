import type { ReactiveController, ReactiveElement } from 'lit';
import type { Store } from '../../store/store.js';
import { LazyModule } from '../controllers/lazy-module.js';
import { LINK_PREFIX } from './link-prefix.js';

const loadLinks = () => import('./share-link.js');

/** Opens the share link in the page's address, once for each time that it appears there. */
export class LinkOpener implements ReactiveController {
  private opened = '';
  private readonly links;

  constructor(
    private readonly host: ReactiveElement & { share?: boolean },
    private readonly store: Store,
  ) {
    host.addController(this);
    this.links = new LazyModule(host, () => (this.link ? loadLinks : undefined));
  }

  hostConnected(): void {
    addEventListener('hashchange', this.onNavigate);
  }

  hostDisconnected(): void {
    removeEventListener('hashchange', this.onNavigate);
  }

  hostUpdated(): void {
    const { link, links } = this;
    if (link === this.opened || (link && !links.value)) return;
    this.opened = link;
    // After the playground has given the store its own selection, over which a link wins.
    queueMicrotask(() => links.value?.openLink(this.host, this.store, link));
  }

  private get link(): string {
    return this.host.share && location.hash.startsWith(LINK_PREFIX) ? location.hash : '';
  }

  private readonly onNavigate = () => this.host.requestUpdate();
}
