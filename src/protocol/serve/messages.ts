// What `serve` and its page tell each other, apart from MCP. Both come from one build.
import { trim } from '../../base/arrays.js';
import type { HeaderMap } from '../types.js';

/** The header in which the page says when it sent a request, by its own clock. */
export const SENT_HEADER = 'x-sent-at';

/** The server behind `serve`, with placeholders for its secrets. */
export interface Upstream {
  /** Empty for a command. */
  url: string;
  headers: HeaderMap;
  hasSession: boolean;
  sse: boolean;
  command?: Command;
}

export interface Command {
  words: string[];
  folder: string;
}

/** Lets a page tell which of its runs a request belonged to. */
export interface CallMark {
  sent: number;
  name?: string;
}

export interface OutputLine {
  /** Rises, also from one run of `serve` to the next. A line that has grown comes again. */
  id: number;
  /** `note` and `failure` are the words of `serve` itself. */
  kind: 'output' | 'note' | 'failure';
  text: string;
  /** The calls that were under way. */
  calls: CallMark[];
  /** The characters of `text`. */
  size: number;
}

export const OUTPUT_LIMITS = { count: 2000, size: 500_000 };

/** The latest of both, with each line as it last came. */
export function mergeLines(known: OutputLine[], added: OutputLine[]): OutputLine[] {
  const byId = new Map([...known, ...added].map((line) => [line.id, line]));
  const lines = [...byId.values()].sort((a, b) => a.id - b.id).slice(-OUTPUT_LIMITS.count);
  trim(lines, OUTPUT_LIMITS);
  return lines;
}

export interface ServerStatus {
  state: 'starting' | 'running' | 'failed';
  /** Rises with each run of `serve`, and each restart by a save or the button. */
  generation: number;
  /** The lines with a higher id are those of the latest process. */
  processStart: number;
  upstream: Upstream;
}

/** Stays the same while `serve` runs. */
export interface Setup {
  /** Opens the token of the next run. A page keeps it in memory only, so no later page at its port finds it. */
  key: string;
  watched: string[];
  examples?: string;
}

/** The first one has every member. */
export interface Update {
  setup?: Setup;
  status?: ServerStatus;
  lines?: OutputLine[];
}
