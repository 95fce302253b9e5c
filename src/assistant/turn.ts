import type { JsonObject } from '../base/values.js';
import type { Entry } from '../store/catalogue.js';
import type { ModelMessage, ModelRequest } from './models/types.js';
import type { Match } from './shortlist/shortlist.js';

/** The reader's yes to a proposed call. */
export interface Approval {
  /** The arguments as the reader left them in the form. */
  args: JsonObject;
  /** Whether the tool may run unasked for the rest of the conversation. */
  always?: boolean;
}

export interface CallStep {
  kind: 'call';
  name: string;
  entry?: Entry;
  args: JsonObject;
  /** `refused` never reached the tool, and `failed` did. */
  state: 'proposed' | 'running' | 'done' | 'failed' | 'refused' | 'declined' | 'stopped';
  /** Answers a proposed call. Without an approval, it is declined. */
  decide?: (approval?: Approval) => void;
  /** Its run in the store. */
  runId?: number;
  /** True where it was stopped after it was sent. An `error` says so itself. */
  mayHaveRun?: boolean;
  error?: Error;
}

export interface TextStep {
  kind: 'text';
  text: string;
  /** Why the earlier tries at this answer failed, while another is under way. */
  failures?: Error[];
}

export type Step = TextStep | CallStep | { kind: 'search'; query: string; found: string[] };

export type SentRequest = Pick<ModelRequest, 'system' | 'messages' | 'tools'>;

/** One message of the reader's, and all that came of it. */
export interface Turn {
  id: number;
  text: string;
  state: 'working' | 'answered' | 'no-model' | 'stopped' | 'failed';
  /** Undefined until the tools are known. */
  matches?: Match[];
  /** With no model, the tool whose form is opened. */
  suggestion?: Entry;
  /** The ids of the tools that may be meant, likeliest first. */
  ranking: string[];
  /** The ids of the tools that the model was last shown. */
  offered: string[];
  /** How many tools there were to choose from. */
  total: number;
  steps: Step[];
  /** Its part of the history. Each call in it has its result. */
  messages: ModelMessage[];
  /** The latest request, which holds all that the earlier ones said. */
  sent?: SentRequest;
  /** What the reader was told just before, where no earlier turn holds it. */
  opening?: string;
  /** Once the model has written a call amid prose, the reader is asked about every call. */
  hasQuotedCall?: boolean;
  error?: Error;
}

/** Shows a new step, and returns the function that changes it. */
export type ShowStep = <S extends Step>(step: S) => (changes: Partial<S>) => void;

/** What the model said to the reader. */
export const answerOf = ({ steps }: Turn): string =>
  steps.flatMap((step) => (step.kind === 'text' && step.text) || []).join('\n\n');

/** The latest turn in which the model said or called anything. */
export const lastAnswered = (turns: Turn[]): Turn | undefined =>
  turns.findLast(({ messages }) => messages.length > 1);

/** The messages without what only their adapter can read. */
export const withoutMemos = (messages: ModelMessage[]): object[] =>
  messages.map((message) => ({ ...message, memo: undefined }));
