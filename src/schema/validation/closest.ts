import { pointerKeys } from '../../base/values.js';
import type { IssueCode } from '../issues.js';
import type { Failure } from './outcome.js';
import type { ValueKeys } from './value-keys.js';

/** A message lists this many choices, and then an ellipsis. */
export const MOST_LISTED = 12;

// A wrong constant says "another alternative", and a failed limit says "this one".
const WEIGHTS: Partial<Record<IssueCode, number>> = {
  notAChoice: 1000,
  required: 10,
  wrongType: 10,
  notAllowed: 10,
};

/** What to say of a value that fits no alternative, given the failures of each. */
export function closestFailures(alternatives: Failure[][], keys: ValueKeys): Failure[] {
  const ofItsType = alternatives.filter((failures) => !failures.some(rulesOutType));
  if (!ofItsType.length) {
    const allowed = [...new Set(alternatives.flat().flatMap((each) => each.allowed ?? []))];
    return [{ code: allowed.length ? 'wrongType' : 'notAllowed', pointer: '', allowed }];
  }
  if (ofItsType.length === 1) return ofItsType.flat();
  return unknownConstant(ofItsType, keys) ?? missingOne(ofItsType) ?? nearest(ofItsType);
}

const rulesOutType = ({ code, pointer }: Failure) =>
  !pointer && (code === 'wrongType' || code === 'notAllowed');

/** Where every alternative refuses the value at one place, any of their constants would do. */
function unknownConstant(alternatives: Failure[][], keys: ValueKeys): Failure[] | undefined {
  const byPointer = new Map<string, Failure[]>();
  alternatives.forEach((failures, index) => {
    for (const failure of failures) {
      const group = byPointer.get(failure.pointer) ?? [];
      if (failure.code !== 'notAChoice' || group.length !== index) continue;
      group.push(failure);
      byPointer.set(failure.pointer, group);
    }
  });
  const shared = [...byPointer].filter(([, group]) => group.length === alternatives.length);
  if (!shared.length) return undefined;
  return shared.map(([pointer, group]) => {
    const values = group.flatMap(({ allowed = [] }) => allowed.slice(0, MOST_LISTED + 1));
    const distinct = new Map(values.map((value) => [keys.of(value), value]));
    return { code: 'notAChoice', pointer, allowed: [...distinct.values()] };
  });
}

/** Where each alternative lacks just one member of the same object, any of them would do. */
function missingOne(alternatives: Failure[][]): Failure[] | undefined {
  const failures = alternatives.flat();
  const names = new Set(failures.flatMap(({ pointer }) => pointerKeys(pointer)));
  const isMissingMember = ({ code, pointer }: Failure) =>
    code === 'required' && pointer.lastIndexOf('/') === 0;
  return names.size > 1 &&
    failures.length === alternatives.length &&
    failures.every(isMissingMember)
    ? [{ code: 'needsOneOf', pointer: '', params: { names: [...names].join(', ') } }]
    : undefined;
}

function nearest(alternatives: Failure[][]): Failure[] {
  const distances = alternatives.map((failures) =>
    failures.reduce((sum, { code }) => sum + (WEIGHTS[code] ?? 1), 0),
  );
  return alternatives[distances.indexOf(distances.reduce((a, b) => Math.min(a, b)))] ?? [];
}
