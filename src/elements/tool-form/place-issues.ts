import { pointerKeys } from '../../base/values.js';
import type { Slot } from '../../schema/draft/slot.js';
import type { Issue } from '../../schema/issues.js';
import { isMultiSelect } from './controls.js';

/** The drawn fields below a slot, by name. */
function childrenOf(slot: Slot): Map<string, Slot> {
  const { field, draft } = slot;
  const isOpen = draft.json === undefined && !(draft.fixed && slot.parent) && !slot.folded;
  const children = !isOpen
    ? []
    : field.kind === 'object'
      ? [...slot.entries(), ...slot.members()]
      : field.kind === 'array' && !isMultiSelect(slot)
        ? slot.items()
        : [];
  return new Map(children.map((child) => [String(child.name), child]));
}

/** Gives each issue to the nearest field that is drawn, with the rest of its path in the message. */
export function placeIssues(
  root: Slot | undefined,
  issues: Issue[],
  describe: (issue: Issue) => string,
): Map<string, string> {
  const errors = new Map<string, string>();
  const children = new Map<string, Map<string, Slot>>();
  for (const issue of issues) {
    let slot = root;
    for (const key of pointerKeys(issue.pointer)) {
      if (slot && !children.has(slot.pointer)) children.set(slot.pointer, childrenOf(slot));
      const child = slot && children.get(slot.pointer)?.get(key);
      if (!child) break;
      slot = child;
    }
    const pointer = slot?.pointer ?? '';
    const rest = issue.pointer.slice(pointer.length);
    const message = rest ? `${rest}: ${describe(issue)}` : describe(issue);
    errors.set(pointer, errors.has(pointer) ? `${errors.get(pointer)} ${message}` : message);
  }
  return errors;
}
