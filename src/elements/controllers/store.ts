import { ContextConsumer } from '@lit/context';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { sameItems } from '../../base/arrays.js';
import type { PlaygroundState } from '../../store/state.js';
import type { Store } from '../../store/store.js';
import { playgroundContext } from '../context.js';

/** Joins an element to the playground around it, and updates the element when the state changes. */
export class StoreController implements ReactiveController {
  /** Has the actions. It is undefined outside a playground. */
  store?: Store;
  private watched: unknown[] = [];
  private unsubscribe?: () => void;

  /** `watch` picks what the element draws, so that other changes cost it nothing. */
  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly watch: (state: PlaygroundState) => unknown[] = (state) => [state],
  ) {
    // Before the consumer, which finds the store again if the host is still in a playground.
    host.addController(this);
    new ContextConsumer(host, {
      context: playgroundContext,
      subscribe: true,
      callback: (store) => this.follow(store),
    });
  }

  get state(): Readonly<PlaygroundState> | undefined {
    return this.store?.state;
  }

  hostConnected(): void {
    if (this.store) this.host.requestUpdate();
    this.store = undefined;
  }

  hostUpdate(): void {
    this.watched = this.store ? this.watch(this.store.state) : [];
  }

  hostDisconnected(): void {
    this.unsubscribe?.();
  }

  private follow(store: Store): void {
    this.unsubscribe?.();
    this.store = store;
    this.unsubscribe = store.subscribe(() => {
      if (!sameItems(this.watch(store.state), this.watched)) this.host.requestUpdate();
    });
    this.host.requestUpdate();
  }
}
