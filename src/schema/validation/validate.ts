import { documentOf, type SchemaDocument } from '../document.js';
import type { Issue } from '../issues.js';
import { Evaluator } from './evaluator.js';
import { PatternTester } from './pattern-tester.js';
import { isLinearEngineLoaded, loadLinearEngine } from './patterns.js';

export interface Verdict {
  issues: Issue[];
  /** Why some or all of the schema could not be applied. */
  unchecked?: Issue;
}

/**
 * Checks a value. A pattern that no engine can match safely is skipped and reported, unless the
 * schema is `trusted` because the page itself wrote it.
 */
export async function validate(schema: unknown, value: unknown, trusted = false): Promise<Verdict> {
  const document = documentOf(schema);
  if (document.unknownDialect) return { issues: [], unchecked: document.unknownDialect };
  const patterns = new PatternTester(trusted);
  let outcome = new Evaluator(document, patterns).check(document.root, value);
  if (patterns.wantsLinearEngine && !isLinearEngineLoaded()) {
    // Without the engine, the pattern counts as one that cannot be checked.
    await loadLinearEngine().catch(() => undefined);
    outcome = new Evaluator(document, new PatternTester(trusted)).check(document.root, value);
  }
  const issues = outcome.valid ? [] : (await import('./explain.js')).explain(outcome.failures);
  return { issues, unchecked: outcome.unchecked };
}

/** Whether a value fits one of the document's subschemas. What cannot be checked counts as fitting. */
export const matches = (document: SchemaDocument, subschema: unknown, value: unknown): boolean =>
  new Evaluator(document, new PatternTester()).check(subschema, value).valid;
