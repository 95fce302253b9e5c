import type { ReactiveController, ReactiveElement } from 'lit';
import type { Store } from '../../store/store.js';
import { LazyModule, type Loader } from '../controllers/lazy-module.js';

/** Runs a feature for one playground, until `signal` aborts. */
export type Feature = (root: HTMLElement, store: Store, signal: AbortSignal) => void;

/** A feature that an attribute turns on. Its code loads only then, and it ends with the element. */
export class OptIn implements ReactiveController {
  private readonly feature;
  private running?: AbortController;

  constructor(
    private readonly host: ReactiveElement,
    private readonly store: Store,
    private readonly isOn: () => unknown,
    load: Loader<Feature>,
  ) {
    this.feature = new LazyModule(host, () => (isOn() && host.isConnected ? load : undefined));
    host.addController(this);
  }

  get isLoading(): boolean {
    return Boolean(this.isOn()) && !this.feature.value;
  }

  hostUpdated(): void {
    const start = this.feature.value;
    if (!start) return this.stop();
    if (this.running) return;
    const { signal } = (this.running = new AbortController());
    // After the playground has given the store its settings, over which a feature wins.
    queueMicrotask(() => signal.aborted || start(this.host, this.store, signal));
  }

  hostDisconnected(): void {
    // An element that is only being moved is back by then.
    queueMicrotask(() => this.host.isConnected || this.stop());
  }

  private stop(): void {
    this.running?.abort();
    this.running = undefined;
  }
}
