import type { Secrets } from '../../base/secrets.js';
import type { Delivery, Exchange, Message } from '../types.js';
import { shownHttp } from './masking.js';

/** Sees the traffic. `message` is set when one was just sent or received, and not for a mere update. */
export type ExchangeListener = (exchange: Exchange, message?: Message) => void;

/** Keeps the record of each exchange, with every known secret masked, and tells a listener of it. */
export class Recorder {
  constructor(
    private readonly secrets: Secrets,
    private readonly listener?: ExchangeListener,
  ) {}

  begin(direction: Exchange['direction'], given: Message, size: number, owner?: unknown): Exchange {
    const message = this.secrets.mask(given);
    const exchange = { direction, message, size, owner, time: Date.now() };
    this.listener?.(exchange, message);
    return exchange;
  }

  finish(exchange: Exchange, outcome: Partial<Exchange> = {}): void {
    const shown = outcome.answer && { answer: this.secrets.mask(outcome.answer) };
    this.change(exchange, { ...outcome, ...shown, duration: Date.now() - exchange.time });
  }

  /** A text that came by itself, and is no message. */
  addUnparsed(text: string, owner?: unknown): void {
    this.listener?.({
      direction: 'received',
      message: { jsonrpc: '2.0' },
      unparsed: this.secrets.redact(text),
      size: text.length,
      owner,
      time: Date.now(),
    });
  }

  /** Takes what a transport can tell of an exchange. */
  hooksFor(exchange: Exchange): Pick<Delivery, 'onRefusal' | 'onHttp'> {
    return {
      onRefusal: (refusal) => {
        const shown = this.secrets.mask(refusal);
        this.change(
          exchange,
          typeof shown === 'string'
            ? { unparsed: shown, size: exchange.size + shown.length }
            : { answer: shown },
        );
      },
      onHttp: (http) => this.change(exchange, { http: shownHttp(http, this.secrets) }),
    };
  }

  private change(exchange: Exchange, changes: Partial<Exchange>): void {
    Object.assign(exchange, changes);
    this.listener?.(exchange, changes.answer);
  }
}
