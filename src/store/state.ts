import type { JsonObject } from '../base/values.js';
import type { Exchange, Message } from '../protocol/types.js';
import type { FormModel } from '../schema/draft/form-model.js';
import type { Catalogue, Entry } from './catalogue.js';
import type { Status } from './connection/connection.js';
import type { Origin, Run } from './run.js';
import type { Server, ServerSpec } from './server.js';

export interface Settings {
  servers: ServerSpec[];
  tools?: string;
  permissions?: string;
  /** Seconds that one of the page's own tools may take. */
  timeout?: number;
}

export interface StoreState {
  status: Status;
  servers: Server[];
  catalogue: Catalogue;
  selected?: Entry;
  /** Why the tool that the page named is not selected. */
  selectionError?: Error;
  /** Oldest first. */
  runs: Run[];
  droppedRuns: number;
  /** A run that the reader reopened from the history. */
  reopened?: number;
  /** Changes when a draft is filled from outside its form. */
  fills: number;
  /** Changes with the wire log. */
  traffic: number;
}

/** What the store tells the page. */
export interface StoreEvents {
  /** Returning false stops the call. */
  call(entry: Entry, args: JsonObject, origin: Origin): boolean;
  result(entry: Entry, args: JsonObject, result: JsonObject): void;
  error(error: Error, server?: Server, name?: string): void;
  message(message: Message, direction: Exchange['direction'], server: Server): void;
}

/** A form's state. The form makes the model, and takes `args` out once it has shown them. */
export interface DraftHolder {
  model?: FormModel;
  args?: unknown;
}
