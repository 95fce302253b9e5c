import type { ServerResponse } from 'node:http';
import { stringifyJson } from '../../base/json.js';
import { asText } from '../../base/values.js';
import type { Message } from '../../protocol/types.js';
import { count, warn } from '../terminal.js';

const MOST_BUFFERED = 2 ** 20;
// All tabs share the server, so one that has stopped reading may hold it back only so long.
const STALL_MILLISECONDS = 3000;
const MOST_HELD = 100;

export const event = (text: string): string => `data: ${text.replace(/\r\n?|\n/g, '\ndata: ')}\n\n`;

/** One open response to a tab. It holds little, however slowly the tab reads. */
export class TabStream {
  /** Aborts when the tab closes the stream, which is how it cancels. */
  readonly signal: AbortSignal;
  /** Set while the server should wait for the tab. */
  backlog?: Promise<void>;
  private isStalled = false;
  /** While the tab is stalled: the latest notification of each kind. */
  private readonly held = new Map<string, Message>();
  private skipped = 0;
  private release?: () => void;

  constructor(private readonly response: ServerResponse) {
    const control = new AbortController();
    this.signal = control.signal;
    response.on('drain', () => this.catchUp());
    response.on('close', () => {
      control.abort();
      this.catchUp();
    });
    response.writeHead(200, { 'Content-Type': 'text/event-stream' }).flushHeaders();
  }

  send(message: Message): void {
    if (this.isStalled && message.id === undefined) return this.hold(message);
    this.sendHeld();
    this.write(stringifyJson(message));
  }

  /** Passes on what the server sent that is no message, for the tab's wire log. */
  sendUnparsed(text: string): void {
    if (!this.isStalled) this.write(text);
  }

  private hold(message: Message): void {
    const kind = `${message.method} ${asText(message.params?.uri)}`;
    if (this.held.delete(kind) || this.held.size >= MOST_HELD) this.skipped++;
    if (this.held.size < MOST_HELD) this.held.set(kind, message);
  }

  private sendHeld(): void {
    if (this.skipped)
      warn(`A tab stopped reading, and missed ${count(this.skipped, 'notification')}.`);
    this.skipped = 0;
    for (const message of this.held.values()) this.write(stringifyJson(message));
    this.held.clear();
  }

  private write(text: string): void {
    const { response } = this;
    if (response.writableEnded || this.signal.aborted) return;
    response.write(event(text));
    if (this.isStalled || response.writableLength < MOST_BUFFERED) return;
    this.backlog ??= new Promise((resolve) => {
      const timer = setTimeout(() => {
        this.isStalled = true;
        this.release?.();
      }, STALL_MILLISECONDS);
      this.release = () => {
        clearTimeout(timer);
        this.backlog = undefined;
        resolve();
      };
    });
  }

  private catchUp(): void {
    this.isStalled = false;
    this.release?.();
    this.sendHeld();
  }
}
