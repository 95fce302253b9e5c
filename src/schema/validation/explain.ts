import { stringifyJson } from '../../base/json.js';
import type { Params } from '../../base/text.js';
import { asArray, asText, type JsonObject } from '../../base/values.js';
import { formatExample } from '../fields/formats.js';
import { Issue, type IssueCode } from '../issues.js';
import { MOST_LISTED } from './closest.js';
import { Outcome, type Failure } from './outcome.js';
import { PatternTester } from './pattern-tester.js';

/** A longer pattern tells a reader less than the name of its format does. */
const LONGEST_READABLE_PATTERN = 60;

const TYPE_NAMES: Record<string, IssueCode> = {
  string: 'jsonTypeString',
  number: 'jsonTypeNumber',
  integer: 'jsonTypeInteger',
  boolean: 'jsonTypeBoolean',
  object: 'jsonTypeObject',
  array: 'jsonTypeArray',
};

/** Turns failures into issues that say what to type, each once. */
export function explain(failures: Failure[]): Issue[] {
  const patterns = new PatternTester();
  const issues = failures.map((failure) => issueOf(failure, patterns));
  return [...new Map(issues.map((issue) => [issue.pointer + issue.message, issue])).values()];
}

function issueOf(failure: Failure, patterns: PatternTester): Issue {
  const { code, pointer, params = {}, allowed = [], cause } = failure;
  if (code === 'pattern') return patternIssue(pointer, params, patterns);
  if (code === 'wrongType') return new Issue(code, pointer, { type: typeName(allowed) });
  if (code === 'notAChoice') return new Issue(code, pointer, { values: listed(allowed) });
  const texts: Params = Object.fromEntries(
    Object.entries(params).map(([name, value]) => [name, String(value)]),
  );
  return new Issue(code, pointer, cause ? { ...texts, detail: issueOf(cause, patterns) } : texts);
}

function patternIssue(pointer: string, node: JsonObject, patterns: PatternTester): Issue {
  const pattern = asText(node.pattern);
  const format = asText(node.format);
  const fits = (text: string) => patterns.test(pattern, text, new Outcome()) === true;
  const example = formatExample(format, fits);
  if (example) return new Issue('formatExample', pointer, { example });
  if (pattern.length > LONGEST_READABLE_PATTERN) {
    const own = [...asArray(node.examples).slice(0, 3), node.default].map(asText);
    const example = own.find((text) => text && fits(text));
    if (example) return new Issue('formatExample', pointer, { example });
    if (format) return new Issue('formatName', pointer, { format });
  }
  return new Issue('pattern', pointer, { limit: pattern });
}

function typeName([type, ...others]: unknown[]): Issue | string {
  const code = TYPE_NAMES[asText(type)];
  const first = code ? new Issue(code) : 'null';
  return others.length ? new Issue('eitherType', '', { first, second: typeName(others) }) : first;
}

const listed = (values: unknown[]) =>
  values
    .slice(0, MOST_LISTED)
    .map((value) => stringifyJson(value))
    .join(', ') + (values.length > MOST_LISTED ? ', …' : '');
