import type { ReactiveController, ReactiveElement } from 'lit';
import type { Servers } from '../../store/servers.js';
import { isNearViewport, NEAR_VIEWPORT } from '../viewport.js';

export type Loading = 'lazy' | 'eager' | 'manual';

/** Connects when `loading` says so, and lets go when the playground leaves the page. */
export class AutoConnect implements ReactiveController {
  private observer?: IntersectionObserver;
  /** The `loading` that has been acted on since the element joined the page. */
  private handled?: Loading;

  constructor(
    private readonly host: ReactiveElement & { loading?: Loading },
    private readonly servers: Servers,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    // An element that is only being moved is back by then.
    queueMicrotask(() => {
      if (this.host.isConnected) return;
      this.disconnect();
      this.handled = undefined;
    });
  }

  hostUpdate(): void {
    const { host, servers } = this;
    const loading = host.loading ?? 'lazy';
    if (!host.isConnected || loading === this.handled) return;
    this.stopWaiting();
    if (loading === 'manual') return;
    // An observer would report only after the first frame, which the first request need not wait for.
    if (loading === 'eager' || isNearViewport(host)) return servers.start();
    this.observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      this.stopWaiting();
      servers.start();
    }, NEAR_VIEWPORT);
    this.observer.observe(host);
  }

  disconnect(): void {
    this.stopWaiting();
    this.servers.disconnect();
  }

  private stopWaiting(): void {
    this.observer?.disconnect();
    this.handled = this.host.loading ?? 'lazy';
  }
}
