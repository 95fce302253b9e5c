import { toErrorData, type ErrorData } from '../base/errors.js';
import { stringifyJson } from '../base/json.js';
import type { JsonObject } from '../base/values.js';
import type { ElicitRequestParams, Progress } from '../protocol/types.js';
import type { Entry } from './catalogue.js';

/** Who asked for a call. */
export type Origin = 'reader' | 'script' | 'model' | 'app';

/** Something that the server wants from the reader before it can go on. */
export interface Question {
  id: number;
  request: ElicitRequestParams;
}

/** A `notifications/message` that came during a run. */
export interface LogLine {
  level: string;
  logger: string;
  text: string;
}

/** One call, read or prompt, as plain data. */
export interface Run {
  id: number;
  /** As it was listed when the run began. */
  entry: Entry;
  args: JsonObject;
  origin: Origin;
  /** Nothing was sent for a run that the reader `declined`, or that a check `refused`. */
  state: 'running' | 'done' | 'failed' | 'cancelled' | 'declined' | 'refused';
  /** True where a call was sent, and ended with no answer. */
  mayHaveRun?: boolean;
  /** When it began, as from `Date.now()`. */
  time: number;
  /** Milliseconds, once it has ended. */
  duration?: number;
  progress?: Progress;
  /** The latest lines. */
  logs: readonly LogLine[];
  droppedLogs?: number;
  questions: readonly Question[];
  /** True while the call waits for its server to connect, and for the gate after that. */
  awaitsServer?: boolean;
  /** True while the call waits for the reader to sign in. */
  awaitsSignIn?: boolean;
  /** True where the reader signs in by entering a key. */
  usesKey?: boolean;
  result?: JsonObject;
  error?: ErrorData;
  /** True where the result has a mask in the place of a secret. */
  masked?: boolean;
  /** True where a snapshot answered. */
  recorded?: boolean;
  /** True where `persist` has brought it back without its secret or very long arguments. */
  lacksArguments?: boolean;
  /** True where `persist` had no room for its result. */
  lacksResult?: boolean;
  /** Characters of JSON that it holds. */
  size: number;
}

// Counting on from the clock keeps ids apart from those of an earlier load of the page.
let lastId = Date.now();

export const nextId = (): number => ++lastId;

export const newRun = (id: number, entry: Entry, args: JsonObject, origin: Origin): Run => ({
  id,
  entry,
  args,
  origin,
  state: 'running',
  time: Date.now(),
  logs: [],
  questions: [],
  size: 0,
});

/** A run that ends before anything is sent: `refused` for an error, or else in that state. */
export const stoppedRun = (run: Run, cause: Error | 'declined' | 'cancelled'): Run => ({
  ...run,
  ...(cause instanceof Error ? { state: 'refused', error: toErrorData(cause) } : { state: cause }),
  size: stringifyJson(run.args).length,
});

/** Whether a run that has not ended may already be changing something on its server. */
export const mayBeRunning = ({ entry, awaitsServer, awaitsSignIn }: Run): boolean =>
  entry.kind === 'tool' && !awaitsServer && !awaitsSignIn;
