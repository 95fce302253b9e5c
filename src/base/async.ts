/** Settles like `promise`, or rejects as soon as `signal` aborts. */
export function abortable<T>(promise: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason as Error);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    void promise.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}

export function sleep(milliseconds: number, signal?: AbortSignal): Promise<void> {
  const timer = new SilenceTimer(milliseconds);
  return abortable(timer.expired, signal).finally(() => timer.stop());
}

/**
 * A controller that also aborts with its parents. Aborting it unhooks it from them, so unlike
 * `AbortSignal.any` it leaves nothing behind on a long-lived parent.
 */
export function childController(...parents: (AbortSignal | undefined)[]): AbortController {
  const child = new AbortController();
  for (const parent of parents) {
    if (parent?.aborted) child.abort(parent.reason);
    parent?.addEventListener('abort', () => child.abort(parent.reason), { signal: child.signal });
  }
  return child;
}

// A longer delay overflows setTimeout, which then fires at once.
const LONGEST_DELAY = 2 ** 31 - 1;

/** Expires after a stretch with no `touch`, unless it is held or stopped. */
export class SilenceTimer {
  readonly expired: Promise<void>;
  private expire?: () => void;
  private handle?: ReturnType<typeof setTimeout>;
  private holds = 0;

  constructor(private readonly milliseconds: number) {
    this.expired = new Promise((resolve) => (this.expire = resolve));
    this.touch();
  }

  touch(): void {
    clearTimeout(this.handle);
    if (this.holds) return;
    this.handle = setTimeout(() => this.expire?.(), Math.min(this.milliseconds, LONGEST_DELAY));
  }

  /** Time spent on `work` is not silence. */
  async hold<T>(work: Promise<T>): Promise<T> {
    this.stop();
    try {
      return await work;
    } finally {
      this.holds--;
      this.touch();
    }
  }

  stop(): void {
    this.holds++;
    this.touch();
  }
}

export const ignore = (): undefined => undefined;

const FRAME_MILLISECONDS = 16;

/** A function that has `act` run shortly, once for any number of calls. It needs no DOM. */
export function oncePerFrame(act: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return () => {
    timer ??= setTimeout(() => {
      timer = undefined;
      act();
    }, FRAME_MILLISECONDS);
  };
}

const SLICE_MILLISECONDS = 20;
let slice: { start: number; ended: Promise<void>; owner?: object } | undefined;

/** A pause to wait for, once callers have kept the event loop from turning for too long. */
export function duePause(): Promise<void> | undefined {
  slice ??= {
    start: performance.now(),
    // A message, unlike a timer, is not slowed down in a background tab.
    ended: new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        port1.close();
        resolve((slice = undefined));
      };
      port2.postMessage(0);
    }),
  };
  return performance.now() - slice.start > SLICE_MILLISECONDS ? slice.ended : undefined;
}

/** A pause to wait for, unless it is `owner`'s turn. A turn is never cut short, and a task has one. */
export function dueTurn(owner: object): Promise<void> | undefined {
  const pause = duePause();
  if (slice && !pause) slice.owner ??= owner;
  return slice?.owner === owner ? undefined : slice?.ended;
}
