import type { OutputLine } from '../../protocol/serve/messages.js';

// A new run of `serve` knows nothing of the calls that the tab's history still has.
const KEY = 'mcp-playground-output:1';

export function readKeptOutput(): OutputLine[] {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? '[]') as OutputLine[];
  } catch {
    return [];
  }
}

/** Keeps the lines that belong to a call. `serve` has masked their secrets. */
export function keepOutput(lines: OutputLine[]): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(lines.filter(({ calls }) => calls.length)));
  } catch {
    // The storage is full or blocked.
  }
}
