import { findEntry, type Catalogue, type Entry } from './catalogue.js';

/** What was asked to be shown. It may name a tool that no server has listed yet. */
export interface Selection {
  /** A tool's name, as the `selected` attribute has it. */
  name?: string;
  /** The key of the entry that the reader picked. */
  key?: string;
  /** Arguments for the form, until there is an entry whose draft can take them. */
  args?: unknown;
  /** The run that the reader reopened from the history. */
  runId?: number;
  /** True where `persist` has brought it back. */
  isRestored?: boolean;
  /** Why what a link asked for cannot be shown. */
  error?: Error;
}

export const selectionOf = (target: string | Entry | undefined): Selection =>
  typeof target === 'object'
    ? { key: target.key, name: target.kind === 'tool' ? target.id : undefined }
    : { name: target };

/** The entry that a selection means, or why there is none. */
export function resolveSelection(
  { key, name }: Selection,
  catalogue: Catalogue,
): Entry | Error | undefined {
  if (key === undefined) return name === undefined ? undefined : findEntry(catalogue, name);
  const { tool, resource, prompt } = catalogue;
  const find = (entries: readonly Entry[]) => entries.find((entry) => entry.key === key);
  return find(tool) ?? find(resource) ?? find(prompt);
}

/** The page's side of the selection. */
export interface PageSelection {
  tool?: string;
  selected?: string;
  /** As JSON text. */
  args?: string;
  /** `args` as the page gave it. A new object with the same text fills another tool, too. */
  givenArgs?: unknown;
}

/**
 * The selection once the page's `tool`, `selected` and `args` have changed. Frameworks set them
 * again on each render, so only what differs counts.
 */
export function selectionAfter(
  selection: Selection,
  before: PageSelection,
  now: PageSelection,
): Selection {
  const name = now.tool ?? now.selected;
  const isOtherTool = name !== selection.name;
  const next = isOtherTool ? { name, args: selection.args } : selection;
  const isRepeated = isOtherTool && now.args && (now.tool ?? now.givenArgs !== before.givenArgs);
  return isRepeated || now.args !== before.args ? { ...next, args: now.args ?? '{}' } : next;
}
