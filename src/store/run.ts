import type { JsonObject } from '../base/values.js';
import type { ElicitRequestParams, ElicitResult, Progress } from '../protocol/types.js';
import type { Entry } from './catalogue.js';

/** Who asked for a call. */
export type Origin = 'reader' | 'script' | 'model' | 'app';

export interface CallOptions {
  origin: Origin;
  signal?: AbortSignal;
  /** Asks the reader. The gate calls it where `needsApproval` holds, and refuses without it. */
  confirm?: () => Promise<boolean>;
  /** "Send anyway". It counts only for the reader, and only for a remote tool. */
  skipValidation?: boolean;
}

/** Something that the server wants from the reader before it can go on. */
export interface Question {
  request: ElicitRequestParams;
  answer(result: ElicitResult): void;
}

/** One call, read or prompt, from its start on. */
export interface Run {
  id: number;
  entry: Entry;
  args: JsonObject;
  origin: Origin;
  state: 'running' | 'done' | 'failed' | 'cancelled';
  /** When it began, as from `Date.now()`. */
  time: number;
  /** Milliseconds, once it has ended. */
  duration?: number;
  progress?: Progress;
  /** The params of the latest log messages. */
  logs: JsonObject[];
  questions: Question[];
  /** True while the call waits for the reader to sign in. */
  awaitsSignIn?: boolean;
  result?: JsonObject;
  error?: Error;
  recorded?: boolean;
  /** Characters of JSON that it holds. */
  size: number;
  cancel(): void;
}

/** Marks the exchanges of a run, without keeping its playground alive in a shared log. */
export interface Ticket {
  store: number;
  size: number;
}
