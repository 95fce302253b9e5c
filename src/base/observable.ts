/** Holds an immutable snapshot, and tells its subscribers of each new one. */
export class Observable<State> {
  private readonly subscribers = new Set<() => void>();

  constructor(public state: Readonly<State>) {}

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

  protected update(change: Partial<State> = {}): void {
    this.state = { ...this.state, ...change };
    for (const subscriber of [...this.subscribers]) subscriber();
  }
}

/** Drops the oldest items until the rest are within both limits, and returns how many went. */
export function trim<Item extends { size: number }>(
  items: Item[],
  limits: { count: number; size: number },
  mayDrop: (item: Item) => boolean = () => true,
): number {
  const before = items.length;
  let size = items.reduce((sum, item) => sum + item.size, 0);
  // The newest always stays, however large it is.
  for (
    let index = 0;
    index < items.length - 1 && (items.length > limits.count || size > limits.size);
  ) {
    const item = items[index] as Item;
    if (mayDrop(item)) {
      items.splice(index, 1);
      size -= item.size;
    } else {
      index++;
    }
  }
  return before - items.length;
}
