import { asObject } from '../../base/values.js';
import type { Field } from '../fields/field.js';
import { withRow, type FieldDraft, type Row } from './draft.js';
import { draftOf, layoutFor } from './from-value.js';
import type { FormNode } from './node.js';
import { childrenOf, isSet, read } from './read.js';

/** What was entered at a node, without its passwords and its untouched defaults. */
export function enteredValue(node: FormNode): unknown {
  if (!node.entered || node.field.secret) return undefined;
  const members = childrenOf(node).map((child) => [child.name, enteredValue(child)] as const);
  const kept = members.filter(([, value]) => value !== undefined);
  if (kept.length)
    return node.field.kind === 'array' ? kept.map(([, value]) => value) : Object.fromEntries(kept);
  if (members.length || !isSet(node)) return undefined;
  const { value = node.draft.json ?? node.draft.text } = read(node, []);
  return value;
}

/**
 * The draft of a node, for the field that a changed schema has in its place. Typed text stays as it
 * is, an untouched field starts afresh, and a password stays only in a password field.
 */
export function carryOver(node: FormNode, declared: Field): FieldDraft | undefined {
  const { draft, field: before } = node;
  if (!node.entered) return undefined;
  const variants = declared.kind === 'union' ? declared.variants : [declared];
  const field = [variants[draft.variant ?? 0], ...variants].find(
    (each) => each?.kind === before.kind && each.tupleLength === before.tupleLength,
  );
  if (before.secret && !field?.secret) return undefined;
  if (!field) {
    const value = enteredValue(node);
    return value === undefined ? undefined : draftOf(declared, value);
  }
  const parts = node.hasParts && (field.kind === 'array' ? carryItems : carryMembers)(node, field);
  return { ...draft, ...parts, variant: variants.indexOf(field) };
}

function carryItems(node: FormNode, field: Field): FieldDraft {
  const members: Record<string, FieldDraft | undefined> = {};
  const items: Row[] = [];
  for (const item of childrenOf(node)) {
    const draft = carryOver(item, field.item(+item.name));
    if (item.row) items.push({ ...item.row, draft });
    else members[item.name] = draft;
  }
  return { members, items: node.draft.items && items };
}

/** A property that the schema has dropped stays in sight, as an entry. */
function carryMembers(node: FormNode, field: Field): FieldDraft {
  const { implied, shape, declared } = layoutFor(field, asObject(read(node, []).value));
  const members = new Map<string, FieldDraft | undefined>();
  const entries: Row[] = [];
  const dropped: Omit<Row, 'id'>[] = [];
  for (const member of childrenOf(node)) {
    const key = String(member.name);
    const property = members.get(key) ? undefined : declared.get(key);
    const draft = carryOver(member, property ?? shape.entry(key));
    if (property) members.set(key, draft);
    else if (member.row) entries.push({ ...member.row, draft });
    else if (draft && isSet(member)) dropped.push({ key, draft });
  }
  return {
    members: Object.fromEntries(members),
    entries: dropped.reduce<Row[]>(withRow, entries),
    implied,
  };
}
