import { findJsonFault } from '../base/json-syntax.js';
import { parseTypedJson } from '../base/json.js';
import { Issue } from './issues.js';

/** The value of typed JSON. Where it has none, or repeats a key, this adds the reason to `issues`. */
export function readJson(text: string, pointer: string, issues: Issue[]): unknown {
  const fault = findJsonFault(text);
  if (!fault) return parseTypedJson(text.trim());
  const { code, line, column } = fault;
  const reason = new Issue(code, pointer, { text: fault.text });
  const detail = new Issue('jsonPlace', pointer, { line, column, reason });
  issues.push(code === 'jsonRepeatedKey' ? detail : new Issue('badJson', pointer, { detail }));
  return undefined;
}
