import type { Outcome } from './outcome.js';
import type { PatternTester } from './pattern-tester.js';
import type { ValueKeys } from './value-keys.js';

/** What the rules for one type of value need from the check that they are part of. */
export interface Context {
  readonly keys: ValueKeys;
  readonly patterns: PatternTester;
  evaluate(schema: unknown, value: unknown): Outcome;
  /** Counts work, and throws once it is out of all proportion to the value. */
  spend(steps: number): void;
}
