import { fill, type Params } from '../base/text.js';
import { schemaStrings } from '../locales/en/schema.js';

export type IssueCode = keyof typeof schemaStrings;

/** Something wrong with a value, or with the schema itself. */
export class Issue extends Error {
  constructor(
    readonly code: IssueCode,
    /** The JSON Pointer of the value. */
    readonly pointer = '',
    readonly params: Params = {},
  ) {
    super(fill(schemaStrings[code], params));
  }
}

export const describeIssues = (
  issues: Issue[],
  describe = (issue: Issue) => issue.message,
): string =>
  issues.map((issue) => (issue.pointer && `${issue.pointer}: `) + describe(issue)).join(' ');
