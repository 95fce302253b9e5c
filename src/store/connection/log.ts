import { trim } from '../../base/arrays.js';
import type { Exchange } from '../../protocol/types.js';

const LIMITS = { count: 1000, size: 32 * 2 ** 20 };

/** The latest exchanges of one connection. */
export class ExchangeLog {
  readonly entries: Exchange[] = [];
  /** How many older entries have made room. */
  dropped = 0;
  private readonly seen = new WeakSet<Exchange>();

  /** Takes a new exchange, or one that has changed. */
  record(exchange: Exchange): void {
    if (!this.seen.has(exchange)) this.entries.push(exchange);
    this.seen.add(exchange);
    // In a flood of small messages, trimming in batches keeps the cost for each one constant.
    if (exchange.size > 2000 || this.entries.length % 50 === 0)
      this.dropped += trim(this.entries, LIMITS);
  }
}
