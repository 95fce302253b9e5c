import { setImmediate } from 'node:timers/promises';
import { warn, withCommas } from '../terminal.js';

const SILENT_MS = 1000;
const TERMINAL_MS = 100;
const LOG_MS = 5000;
const BUSY_MS = 50;

/** One line on standard error, once a run has taken a second. */
export class Progress {
  private nextLine = SILENT_MS;
  private nextPause = 0;
  private isShown = false;

  /** Also gives a signal the chance to be handled. */
  async step(activity: string, done: number, total?: number): Promise<void> {
    const now = performance.now();
    if (now < this.nextPause) return;
    this.nextPause = now + BUSY_MS;
    if (now >= this.nextLine) {
      this.show(`${activity}: ${withCommas(done)}${total ? ` of ${withCommas(total)}` : ''}`);
      this.nextLine = now + (process.stderr.isTTY ? TERMINAL_MS : LOG_MS);
    }
    // Signals are read when the event loop polls, which only the second of these is sure to follow.
    await setImmediate();
    await setImmediate();
  }

  clear(): void {
    if (this.isShown) process.stderr.write('\r\x1b[K');
    this.isShown = false;
  }

  private show(line: string): void {
    if (!process.stderr.isTTY) return warn(line);
    this.clear();
    process.stderr.write(line);
    this.isShown = true;
  }
}
