import { oncePerFrame } from './async.js';

/** Holds an immutable snapshot, and tells its subscribers of each new one. */
export class Observable<State> {
  private readonly subscribers = new Set<() => void>();
  private readonly notifySoon = oncePerFrame(() => this.update());

  constructor(private snapshot: Readonly<State>) {}

  get state(): Readonly<State> {
    return this.snapshot;
  }

  /** Returns the function that ends the subscription. */
  subscribe(subscriber: () => void): () => void {
    this.subscribers.add(subscriber);
    return () => this.subscribers.delete(subscriber);
  }

  /** Resolves once `holds` is true. */
  until(holds: () => unknown, signal?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const check = () => {
        if (signal?.aborted) reject(signal.reason as Error);
        else if (holds()) resolve();
        else return;
        stop();
        signal?.removeEventListener('abort', check);
      };
      const stop = this.subscribe(check);
      signal?.addEventListener('abort', check);
      check();
    });
  }

  /** Changes the state as one step of several. The `update` that ends them tells the subscribers. */
  protected stage(change: Partial<State>): void {
    this.snapshot = { ...this.snapshot, ...change };
  }

  protected update(change: Partial<State> = {}): void {
    this.stage(change);
    for (const subscriber of [...this.subscribers]) subscriber();
  }

  /** Like `update`, for changes that come in floods: subscribers hear of them once a frame. */
  protected updateSoon(change: Partial<State>): void {
    this.stage(change);
    this.notifySoon();
  }
}
