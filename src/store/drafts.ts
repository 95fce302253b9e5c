import type { FormModel } from '../schema/draft/form-model.js';

/** What one form holds. */
export interface FormDraft {
  model?: FormModel;
  args?: unknown;
}

/** By the key of the entry, so that what was typed for one endpoint never shows for another. */
export type Drafts = ReadonlyMap<string, FormDraft>;

export const withDraft = (drafts: Drafts, key: string, draft: FormDraft): Drafts =>
  new Map(drafts).set(key, draft);

/** `args` is an object, or JSON text. */
export const withArguments = (drafts: Drafts, key: string, args: unknown): Drafts =>
  withDraft(drafts, key, { ...drafts.get(key), args });
