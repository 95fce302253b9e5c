import { stringifyJson } from '../base/json.js';
import type { Draft } from '../schema/draft/draft.js';
import type { Entry } from './catalogue.js';

/** By the key of the entry, so that what was typed for one endpoint never shows for another. */
export type Drafts = ReadonlyMap<string, Draft>;

export const withDraft = (drafts: Drafts, key: string, draft: Draft): Drafts =>
  new Map(drafts).set(key, draft);

/** A draft that holds just these arguments, an object or JSON text, in the same mode as the one before it. */
export function filledDraft(args: unknown, schema: unknown, before?: Draft): Draft {
  const given = typeof args === 'string' ? args : stringifyJson(args ?? {}, 2);
  return { schema, given, json: before?.json === undefined ? undefined : given };
}

export const withArguments = (drafts: Drafts, { key, definition }: Entry, args: unknown): Drafts =>
  withDraft(drafts, key, filledDraft(args, definition.inputSchema, drafts.get(key)));
