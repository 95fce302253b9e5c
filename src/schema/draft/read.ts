import { parseJson } from '../../base/json.js';
import { exactNumber } from '../../base/values.js';
import type { Field } from '../fields/field.js';
import { Issue } from '../issues.js';
import { readJson } from '../read-json.js';
import { isWhole, tidyNumber } from './number.js';
import type { Slot } from './slot.js';

export interface Reading {
  /** Undefined where the field is not set, or its text has no value. */
  value?: unknown;
  /** Whether the reader put anything here, valid or not. Starting values do not count. */
  entered?: boolean;
}

/** Builds a value from the typed text, and adds what is wrong with it to `issues`. */
export function read(slot: Slot, issues: Issue[]): Reading {
  const own: Issue[] = [];
  const reading = readDraft(slot, own);
  const entered = reading.entered && (!slot.draft.seededFor || slot.fillsDefaults);
  // An optional value with nothing entered is left out, whatever its parts require.
  if (!entered && !slot.required) return {};
  if (reading.value === undefined && !own.length) {
    const isRow = typeof slot.name === 'number' || slot.draft.key !== undefined;
    const isTuplePlace = isRow && +slot.name < (slot.parent?.field.tupleLength ?? 0);
    own.push(new Issue(isRow && !isTuplePlace ? 'emptyRow' : 'required', slot.pointer));
  }
  for (const issue of own) issues.push(issue);
  return { value: reading.value, entered };
}

/** Whether the slot holds anything that `clear` would take away. */
export const isSet = (slot: Slot): boolean => Boolean(readDraft(slot, []).entered);

function readDraft(slot: Slot, issues: Issue[]): Reading {
  const { field, draft } = slot;
  const { text = '', json, choice, fixed } = draft;
  const given = (value: unknown) => ({ value, entered: true });
  if (fixed === 'null') return given(null);
  if (json !== undefined || field.kind === 'json')
    return json?.trim() ? given(readJson(json, slot.pointer, issues)) : {};
  switch (field.kind) {
    case 'string':
      return text || fixed ? given(text) : {};
    case 'number': {
      if (!text.trim()) return {};
      const number = tidyNumber(text);
      if (!number) issues.push(new Issue('notANumber', slot.pointer));
      else if (field.integer && !isWhole(number))
        issues.push(new Issue('notAnInteger', slot.pointer));
      return given(number && exactNumber(number));
    }
    case 'array':
      return fixed ? given([]) : readItems(slot, issues);
    case 'object':
      if (fixed && slot.parent) return given({});
      return slot.folded ? {} : readMembers(slot, slot.shape, issues);
    default:
      return choice ? given(parseJson(choice)) : {};
  }
}

function readItems(slot: Slot, issues: Issue[]): Reading {
  const items = slot.items();
  const { tupleLength } = slot.field;
  const readings = items.map((item) => read(item, issues));
  const entered = items.length > tupleLength || readings.some((reading) => reading.entered);
  const values = readings.map(({ value }) => value);
  values.length = values.findLastIndex((value) => value !== undefined) + 1;
  // A gap would shift the values after it to other places.
  items.forEach((item, index) => {
    const isGap = index < values.length && values[index] === undefined && index < tupleLength;
    if (isGap) issues.push(new Issue('emptyRow', item.pointer));
  });
  return { value: values.length ? values : undefined, entered };
}

export function readMembers(slot: Slot, shape: Field, issues: Issue[]): Reading {
  const values = new Map<string | number, unknown>();
  const members = slot.members(shape);
  const entries = slot.entries(shape);
  // Where every member is a constant, unfolding the object is all that a reader can do.
  const isConstant = ({ required, field }: Slot) =>
    required && field.kind === 'choice' && field.options.length === 1;
  let entered =
    entries.length > 0 || Boolean(slot.draft.open && members[0] && members.every(isConstant));
  for (const member of members) {
    const reading = read(member, issues);
    entered ||= Boolean(reading.entered);
    if (reading.value !== undefined) values.set(member.name, reading.value);
  }
  for (const entry of entries) {
    const { key } = entry.draft;
    if (key === undefined) issues.push(new Issue('emptyKey', entry.pointer));
    else if (values.has(key)) issues.push(new Issue('duplicateKey', entry.pointer, { key }));
    else values.set(key, read(entry, issues).value);
  }
  const isBareMap = slot.parent && !members.length && !entries.length && shape.extensible;
  const set = [...values].filter(([, value]) => value !== undefined);
  return { value: isBareMap ? undefined : Object.fromEntries(set), entered };
}
