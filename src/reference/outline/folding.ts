// What of an outline shows without a click, for the element and the HTML alike.
import { say, type Translate } from './phrase.js';
import type { Choice, Parameter } from './types.js';
import type { Side } from './wording.js';

/** Up to this many choices show at once. Of a longer list, half as many do. */
const MOST_CHOICES = 16;
const NAMES_IN_PREVIEW = 8;
const FEW_FIELDS = 4;

export function splitChoices(choices: Choice[]): { shown: Choice[]; rest: Choice[] } {
  const count = choices.length > MOST_CHOICES ? MOST_CHOICES / 2 : MOST_CHOICES;
  return { shown: choices.slice(0, count), rest: choices.slice(count) };
}

/** What a closed fold says of the parameters inside it. */
export const foldPreview = (inner: Parameter[], t: Translate): string =>
  inner
    .slice(0, NAMES_IN_PREVIEW)
    .map(({ name, type }) => (name && name !== '*' ? name : say(type, t)))
    .join(', ') + (inner.length > NAMES_IN_PREVIEW ? ', …' : '');

/** Many servers sort their fields by name, which buries the few that a call needs. */
export const requiredFirst = (members: Parameter[]): Parameter[] =>
  members.toSorted((a, b) => Number(b.required) - Number(a.required));

/** An alternative with few fields shows them without a further click. */
export const hasFewFields = ({ children }: Parameter): boolean => children.length <= FEW_FIELDS;

/** The type of a whole result shows only where it is no plain object. */
export const showsRootType = ({ type, children }: Parameter, side: Side): boolean =>
  side === 'output' && (type.key !== 'jsonTypeObject' || !children.length);
