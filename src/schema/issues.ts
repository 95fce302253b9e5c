import { fill, type Params } from '../base/text.js';
import { schemaStrings } from '../locales/en/schema.js';

export type IssueCode = keyof typeof schemaStrings;

/** Something wrong with a value, or with the schema itself. Unlike an error, it costs no stack trace. */
export class Issue {
  readonly message: string;

  constructor(
    readonly code: IssueCode,
    /** The JSON Pointer of the value. */
    readonly pointer = '',
    readonly params: Params = {},
  ) {
    this.message = fill(schemaStrings[code], params);
  }
}

/** Thrown where a schema is too much to unfold. */
export class SchemaLimitError extends Error {
  constructor(readonly code: 'schemaTooComplex' | 'schemaTooDeep') {
    super(schemaStrings[code]);
  }
}

export const describeIssues = (
  issues: Issue[],
  describe = (issue: Issue) => issue.message,
): string =>
  issues.map((issue) => (issue.pointer && `${issue.pointer}: `) + describe(issue)).join(' ');
