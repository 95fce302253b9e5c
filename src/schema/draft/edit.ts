import type { FieldDraft, Row } from './draft.js';
import type { FormNode } from './node.js';
import { childrenOf } from './read.js';

/** Gives a node's next draft. */
export type Edit = (node: FormNode) => FieldDraft | undefined;

/** Changes some members of a draft. What is entered takes the place of `null` or an empty value. */
export const set =
  (change: FieldDraft): Edit =>
  ({ draft, field }) => ({ ...draft, fixed: undefined, secret: field.secret, ...change });

/** Puts a value back to not set. A field that would start again with its default stays blank. */
export const clear: Edit = ({ required, fillsDefaults }) =>
  required || fillsDefaults ? {} : undefined;

export const changeRows =
  (change: (rows: readonly Row[]) => readonly Row[]): Edit =>
  (node) =>
    set({
      [node.field.kind === 'object' ? 'entries' : 'items']: change(node.rows),
      open: true,
    })(node);

export const changeRow = (id: number, change: Partial<Row>): Edit =>
  changeRows((rows) => rows.map((row) => (row.id === id ? { ...row, ...change } : row)));

export const chooseVariant =
  (variant: number): Edit =>
  ({ draft }) => ({
    ...draft,
    variant,
    json: draft.otherJson?.[variant],
    otherJson: { ...draft.otherJson, [draft.variant ?? 0]: draft.json },
    fixed: undefined,
  });

/** The node at the same place under a newer root. */
function locate(root: FormNode, { parent, key }: FormNode): FormNode | undefined {
  if (!parent) return root;
  const outer = locate(root, parent);
  return outer && childrenOf(outer).find((child) => child.key === key);
}

/** The root's draft with another one at `node`. All that is off the path to it is shared. */
function replace({ parent, row, name }: FormNode, draft?: FieldDraft): FieldDraft | undefined {
  if (!parent) return draft;
  const edit = row
    ? changeRow(row.id, { draft })
    : set({ members: { ...parent.draft.members, [name]: draft }, open: true });
  return replace(parent, edit(parent));
}

/** The root's draft after an edit. `node` may stem from an earlier draft. */
export function applyEdit(root: FormNode, node: FormNode, edit: Edit): FieldDraft | undefined {
  const current = locate(root, node);
  return current ? replace(current, edit(current)) : root.entered;
}
