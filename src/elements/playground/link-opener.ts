import type { ReactiveController, ReactiveElement } from 'lit';
import type { Store } from '../../store/store.js';
import { LazyModule } from '../controllers/lazy-module.js';
import { linkIn } from './link-address.js';

const loadLinks = () => import('./share-link.js');

/** Opens the share link in the page's address, once for each time that it appears there. */
export class LinkOpener implements ReactiveController {
  private opened?: string;
  private listening?: AbortController;
  private readonly links;

  constructor(
    private readonly host: ReactiveElement & { share?: boolean },
    private readonly store: Store,
  ) {
    host.addController(this);
    this.links = new LazyModule(host, () => (this.link === undefined ? undefined : loadLinks));
  }

  hostConnected(): void {
    const { signal } = (this.listening = new AbortController());
    addEventListener('hashchange', this.onNavigate, { signal });
    // A site's router may follow a link with `pushState`, of which only the Navigation API tells.
    const { navigation } = window as { navigation?: EventTarget };
    navigation?.addEventListener('currententrychange', this.onNavigate, { signal });
    addEventListener('click', this.onClick, { signal, capture: true });
    this.onNavigate();
  }

  hostDisconnected(): void {
    this.listening?.abort();
  }

  hostUpdated(): void {
    const { link, links } = this;
    if (link === this.opened || (link !== undefined && !links.value)) return;
    this.opened = link;
    // After the playground has given the store its own selection, over which a link wins.
    if (link !== undefined)
      queueMicrotask(() => links.value?.openLink(this.host, this.store, link));
  }

  private get link(): string | undefined {
    return this.host.share ? linkIn(location.hash) : undefined;
  }

  private readonly onNavigate = () => {
    if (this.link !== this.opened) this.host.requestUpdate();
  };

  /** Covers browsers without that API, and a second click on the link that is already open. */
  private readonly onClick = (event: MouseEvent) => {
    const anchor = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
    const link = anchor && linkIn(anchor.hash);
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (link === this.opened) this.opened = undefined;
    setTimeout(this.onNavigate);
  };
}
