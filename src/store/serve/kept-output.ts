// A new run of `serve` knows nothing of the calls that the tab's history still has.
import { attempt } from '../../base/attempt.js';
import type { OutputLine } from '../../protocol/serve/messages.js';

/** The number is the version of the format. */
const KEY = 'mcp-playground:1:output';

export const readKeptOutput = (): OutputLine[] =>
  attempt(() => JSON.parse(sessionStorage.getItem(KEY) ?? '') as OutputLine[]) ?? [];

/** Keeps the lines that belong to a call, if there is room. `serve` has masked their secrets. */
export function keepOutput(lines: OutputLine[]): void {
  const text = JSON.stringify(lines.filter(({ calls }) => calls.length));
  attempt(() => sessionStorage.setItem(KEY, text));
}
