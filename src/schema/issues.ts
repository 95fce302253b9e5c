import { fill, type Params } from '../json/template.js';

export const schemaMessages = {
  required: 'This is required.',
  requiredWith: 'This is required when {other} is set.',
  emptyRow: 'Fill in this row, or remove it.',
  emptyKey: 'Give this entry a name, or remove it.',
  duplicateKey: 'The name “{key}” is used twice.',
  badKey: 'The name “{key}” is not allowed here.',
  notANumber: 'Enter a number such as 42 or 1.5, with no commas, units or leading zeros.',
  notAnInteger: 'Enter a whole number.',
  badJson: 'This is not valid JSON (text needs double quotes): {detail}',
  notAnObject: 'The arguments must be a JSON object, in curly braces.',
  wrongType: 'This must be of type {type}.',
  notAChoice: 'Use one of: {values}.',
  minimum: 'Enter {limit} or more.',
  maximum: 'Enter {limit} or less.',
  exclusiveMinimum: 'Enter more than {limit}.',
  exclusiveMaximum: 'Enter less than {limit}.',
  multipleOf: 'Enter a multiple of {limit}.',
  minLength: 'Too short: the least length is {limit}.',
  maxLength: 'Too long: the greatest length is {limit}.',
  pattern: 'This must match the pattern {limit}',
  minItems: 'Too few items: add at least {limit}.',
  maxItems: 'Too many items: keep at most {limit}.',
  minProperties: 'Too few entries: set at least {limit}.',
  maxProperties: 'Too many entries: set at most {limit}.',
  uniqueItems: 'Each item must be different.',
  notAllowed: 'This is not allowed here.',
  needsOneOf: 'Set one of: {names}.',
  ambiguous: 'This fits more than one of the alternatives, and must fit exactly one.',
  mismatch: 'This does not meet the schema’s “{keyword}” rule.',
  schemaBroken: 'The schema is broken at {place}.',
  schemaRef: 'The schema refers to {ref}, which is not inside it and is never fetched.',
  schemaDialect: 'The schema is in an unknown dialect, {dialect}.',
  schemaTooDeep: 'The schema is nested deeper than the limit of 64 levels.',
  schemaTooComplex: 'The schema refers to itself without end, or has too many alternatives.',
  schemaPattern: 'The pattern {pattern} cannot be checked here.',
};

export type IssueCode = keyof typeof schemaMessages;

/** Something wrong with a value, or with the schema itself. */
export class Issue extends Error {
  constructor(
    readonly code: IssueCode,
    /** The JSON Pointer of the value. */
    readonly pointer = '',
    readonly params: Params = {},
  ) {
    super(fill(schemaMessages[code], params));
  }
}

export const describeIssues = (
  issues: Issue[],
  describe = (issue: Issue) => issue.message,
): string =>
  issues.map((issue) => (issue.pointer && `${issue.pointer}: `) + describe(issue)).join(' ');
