// The element, the Markdown and the HTML all take their words from here, as plain text.
import { formStrings } from '../../locales/en/form.js';
import { referenceStrings } from '../../locales/en/reference.js';
import { schemaStrings } from '../../locales/en/schema.js';
import { say, type Translate } from './phrase.js';
import type { Parameter } from './types.js';

/** The English for every phrase of an outline. The badges' names are in the core table. */
export const outlineStrings = { ...schemaStrings, ...formStrings, ...referenceStrings };

/** Which part of an outline a parameter is in. */
export type Side = 'input' | 'output';

export interface Wording {
  /** Such as "string[]" or "integer or null". */
  type: string;
  /** The format and the limits, which follow the type. */
  limits: string[];
  /** "required", "always present" or nothing. */
  presence: string;
  /** "Deprecated" or nothing. */
  deprecated: string;
  notes: string[];
  /** What leads in the choices, such as "One of". */
  choicesLabel: string;
  /** The default, the pattern and the examples. The values are code. */
  facts: { label: string; values: string[] }[];
  /** Such as "3 fields", where there are any. */
  childrenLabel: string;
  alternativesLabel: string;
}

/** A JSON value as a reader would type it: a string needs no quotes unless it could be misread. */
export function displayValue(json: string): string {
  const text = json.slice(1, -1);
  const isPlain = /^[^\s\d"[{-]/.test(text) && !/\\|\s$|^(true|false|null)$/.test(text);
  return json.startsWith('"') && isPlain ? text : json;
}

export function wordParameter(parameter: Parameter, t: Translate, side: Side = 'input'): Wording {
  const { format, pattern, choices, children, alternatives, examples } = parameter;
  const facts = [
    {
      label: t('defaultLabel'),
      values: parameter.default ? [displayValue(parameter.default)] : [],
    },
    { label: t('patternLabel'), values: pattern ? [pattern] : [] },
    {
      label: t(examples.length > 1 ? 'examples' : 'exampleLabel'),
      values: examples.map(displayValue),
    },
  ];
  const choicesKey = choices.length > 1 ? 'choicesLabel' : 'constantLabel';
  const isMap = children[0]?.name === '*';
  const childrenKey = children.length > 1 ? 'fieldCount' : isMap ? 'mapValues' : 'oneField';
  return {
    type: say(parameter.type, t),
    limits: [...(format ? [format] : []), ...parameter.limits.map((limit) => say(limit, t))],
    presence: parameter.required ? t(side === 'input' ? 'requiredMark' : 'alwaysPresent') : '',
    deprecated: parameter.deprecated ? t('deprecated') : '',
    notes: parameter.notes.map((note) => say(note, t)),
    choicesLabel: choices.length
      ? t(parameter.acceptsOthers ? 'suggestionsLabel' : choicesKey)
      : '',
    facts: facts.filter(({ values }) => values.length),
    childrenLabel: children.length ? t(childrenKey, { count: children.length }) : '',
    alternativesLabel: alternatives.length
      ? t('alternativeCount', { count: alternatives.length })
      : '',
  };
}
