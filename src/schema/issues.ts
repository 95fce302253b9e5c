import { fill, type Params } from '../json/template.js';
import type { ruleMessages } from './rule-messages.js';

export const schemaMessages = {
  required: 'This is required.',
  emptyRow: 'Fill in this row, or remove it.',
  emptyKey: 'Give this entry a name, or remove it.',
  duplicateKey: 'The name “{key}” is used twice.',
  notANumber: 'Enter a number such as 42 or 1.5, with no commas, units or leading zeros.',
  notAnInteger: 'Enter a whole number.',
  badJson: 'This is not valid JSON (text needs double quotes): {detail}',
  notAnObject: 'The arguments must be a JSON object, in curly braces.',
  notAllowed: 'This is not allowed here.',
  schemaBroken: 'The schema is broken at {place}.',
  schemaRef: 'The schema refers to {ref}, which is not inside it and is never fetched.',
  schemaDialect: 'The schema is in an unknown dialect, {dialect}.',
  schemaTooDeep: 'The schema is nested deeper than the limit of 64 levels.',
  schemaTooComplex: 'The schema refers to itself without end, or has too many alternatives.',
  schemaPattern: 'The pattern {pattern} cannot be checked here.',
};

export type IssueCode = keyof typeof schemaMessages | keyof typeof ruleMessages;

/** Something wrong with a value, or with the schema itself. */
export class Issue extends Error {
  constructor(
    readonly code: IssueCode,
    /** The JSON Pointer of the value. */
    readonly pointer = '',
    readonly params: Params = {},
    /** Further texts, which load only when a rule has failed. */
    more?: typeof ruleMessages,
  ) {
    super(fill({ ...schemaMessages, ...more }[code] ?? code, params));
  }
}

export const describeIssues = (
  issues: Issue[],
  describe = (issue: Issue) => issue.message,
): string =>
  issues.map((issue) => (issue.pointer && `${issue.pointer}: `) + describe(issue)).join(' ');
