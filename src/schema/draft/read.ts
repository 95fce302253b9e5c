import { parseJson } from '../../base/json.js';
import { asObject, exactNumber } from '../../base/values.js';
import type { Field } from '../fields/field.js';
import { Issue } from '../issues.js';
import { readJson } from '../read-json.js';
import type { FormNode } from './node.js';
import { isWhole, tidyNumber } from './number.js';
import { shapeFor, variantChosen } from './shape.js';

export interface Reading {
  /** Undefined where the field is not set, or its text has no value. */
  value?: unknown;
  /** Whether anything stands here, valid or not. */
  isSet?: boolean;
}

/** An object's field with its discriminator and conditions applied. */
export function shapeOf(node: FormNode): Field {
  const { field, draft } = node;
  const { discriminator } = field;
  const chosen = discriminator && variantChosen(field, node.member(discriminator).draft.choice);
  return shapeFor(field, chosen ?? draft.implied, (shape) =>
    asObject(readMembers(node, shape, []).value),
  );
}

/** The fields that show inside an object or an array. */
export function childrenOf(node: FormNode): FormNode[] {
  if (!node.hasParts || node.isFolded || (node.draft.fixed && node.parent)) return [];
  return node.field.kind === 'array' ? node.items() : node.members(shapeOf(node));
}

/** Builds a value from the typed text, and adds what is wrong with it to `issues`. */
export function read(node: FormNode, issues: Issue[]): Reading {
  const own: Issue[] = [];
  const reading = readDraft(node, own);
  // An optional value in which nothing stands is left out, whatever its parts require.
  if (!reading.isSet && !node.required) return {};
  if (reading.value === undefined && !own.length) {
    const { row, name, parent } = node;
    const isNeeded = typeof name === 'number' && name < (parent?.field.limit('minItems') ?? 0);
    own.push(new Issue(row && !isNeeded ? 'emptyRow' : 'required', node.pointer));
  }
  for (const issue of own) issues.push(issue);
  return reading;
}

export function isSet(node: FormNode): boolean {
  // A long list need not be read for this.
  const hasItems = node.hasParts && node.field.kind === 'array' && node.draft.items?.length;
  return Boolean(hasItems) || Boolean(readDraft(node, []).isSet);
}

function readDraft(node: FormNode, issues: Issue[]): Reading {
  const { field, draft } = node;
  const { text = '', json, choice, fixed } = draft;
  const set = (value: unknown) => ({ value, isSet: true });
  if (fixed === 'null') return set(null);
  if (json !== undefined || field.kind === 'json')
    return json?.trim() ? set(readJson(json, node.pointer, issues)) : {};
  switch (field.kind) {
    case 'string':
      return text || fixed ? set(text) : {};
    case 'number': {
      if (!text.trim()) return {};
      const number = tidyNumber(text);
      if (!number) issues.push(new Issue('notANumber', node.pointer));
      else if (field.integer && !isWhole(number))
        issues.push(new Issue('notAnInteger', node.pointer));
      return set(number && exactNumber(number));
    }
    case 'array':
      return fixed ? set([]) : readItems(node, issues);
    case 'object':
      if (fixed && node.parent) return set({});
      return node.isFolded ? {} : readMembers(node, shapeOf(node), issues);
    default:
      return choice ? set(parseJson(choice)) : {};
  }
}

function readItems(node: FormNode, issues: Issue[]): Reading {
  const readings = childrenOf(node).map((item) => {
    const own: Issue[] = [];
    return { item, own, ...read(item, own) };
  });
  const length = readings.findLastIndex(({ value }) => value !== undefined) + 1;
  readings.forEach(({ item, own, isSet, value }, index) => {
    // A gap would shift the values after it to other places.
    const isGap = index < length && value === undefined && !isSet;
    for (const issue of isGap ? [new Issue('emptyRow', item.pointer)] : own) issues.push(issue);
  });
  return {
    value: length ? readings.slice(0, length).map(({ value }) => value) : undefined,
    isSet: Boolean(node.draft.items?.length) || readings.some(({ isSet }) => isSet),
  };
}

function readMembers(node: FormNode, shape: Field, issues: Issue[]): Reading {
  const values = new Map<string | number, unknown>();
  const members = node.members(shape);
  let isSet = node.rows.length > 0;
  for (const member of members) {
    const { row, name } = member;
    if (row && row.key === undefined) issues.push(new Issue('emptyKey', member.pointer));
    else if (values.has(name))
      issues.push(new Issue('duplicateKey', member.pointer, { key: name }));
    else {
      const reading = read(member, issues);
      isSet ||= Boolean(reading.isSet);
      if (row ?? reading.value !== undefined) values.set(name, reading.value);
    }
  }
  const isBareMap = node.parent && !members.length && shape.extensible;
  const present = [...values].filter(([, value]) => value !== undefined);
  return { value: isBareMap ? undefined : Object.fromEntries(present), isSet };
}
