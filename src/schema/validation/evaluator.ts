import {
  asArray,
  ExactNumber,
  isContainer,
  isNumber,
  isObject,
  type JsonObject,
} from '../../base/values.js';
import type { SchemaDocument } from '../document.js';
import { Issue } from '../issues.js';
import { hasType } from '../types.js';
import { checkArray } from './arrays.js';
import { closestFailures } from './closest.js';
import type { Context } from './context.js';
import { checkObject } from './objects.js';
import { Outcome } from './outcome.js';
import type { PatternTester } from './pattern-tester.js';
import { checkNumber, checkString } from './scalars.js';
import { UnionIndex } from './union-index.js';
import { ValueKeys } from './value-keys.js';

const BASE_STEPS = 1_000_000;
const STEPS_PER_VALUE = 50;
const DEEPEST_NESTING = 1000;
const TOO_COMPLEX = Object.assign(new Outcome(), { unchecked: new Issue('schemaTooComplex') });

/** Checks one value, in time that grows with its size and no faster. */
export class Evaluator implements Context {
  readonly keys = new ValueKeys();
  private stepsLeft = BASE_STEPS;
  private depth = 0;
  /** By target and value. References can lead to one subschema in exponentially many ways. */
  private readonly followed = new Map<unknown, Map<unknown, Outcome>>();
  private readonly unions = new Map<unknown[], UnionIndex>();

  constructor(
    private readonly document: SchemaDocument,
    readonly patterns: PatternTester,
  ) {}

  /** What cannot be checked within the budget counts as valid, and is reported as unchecked. */
  check(schema: unknown, value: unknown): Outcome {
    try {
      this.stepsLeft += STEPS_PER_VALUE * sizeOf(value);
      return this.evaluate(schema, value);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      return TOO_COMPLEX;
    }
  }

  spend(steps: number): void {
    if ((this.stepsLeft -= steps) < 0) throw new RangeError('Too many steps');
  }

  evaluate(schema: unknown, value: unknown): Outcome {
    if (++this.depth > DEEPEST_NESTING) throw new RangeError('Nested too deep');
    const outcome = new Outcome();
    if (schema === false) outcome.fail('notAllowed');
    if (isObject(schema)) {
      if (this.document.hasUnevaluated && isContainer(value)) outcome.evaluated = new Set();
      this.apply(
        schema,
        typeof value === 'bigint' ? new ExactNumber(String(value)) : value,
        outcome,
      );
    }
    this.depth--;
    this.spendOn(outcome);
    return outcome;
  }

  /** An outcome is copied into the one that asked for it. */
  private spendOn({ failures, evaluated }: Outcome): void {
    this.spend(1 + failures.length + (evaluated?.size ?? 0));
  }

  private apply(node: JsonObject, value: unknown, outcome: Outcome): void {
    if (value === null && node.nullable === true) return;
    outcome.unchecked = this.document.flaws.lossAt(node);
    const target = this.document.follow(node);
    if (target !== undefined) outcome.merge(this.follow(target, value));
    if (node.$ref && this.document.ignoresRefSiblings) return;
    if (!this.checkKind(node, value, outcome)) return;
    for (const part of asArray(node.allOf)) outcome.merge(this.evaluate(part, value));
    if (node.anyOf) this.checkUnion(asArray(node.anyOf), false, value, outcome);
    if (node.oneOf) this.checkUnion(asArray(node.oneOf), true, value, outcome);
    if (node.not !== undefined) this.checkNot(node.not, value, outcome);
    if (node.if !== undefined) this.checkCondition(node, value, outcome);
    // These come last, since `unevaluated…` needs to know what all the others have covered.
    if (typeof value === 'string') checkString(node, value, outcome, this);
    else if (isNumber(value)) checkNumber(node, value, outcome, this);
    else if (Array.isArray(value)) checkArray(node, value, outcome, this);
    else if (isObject(value)) checkObject(node, value, outcome, this);
  }

  private follow(target: unknown, value: unknown): Outcome {
    const known = this.followed.get(target) ?? new Map<unknown, Outcome>();
    this.followed.set(target, known);
    const earlier = known.get(value);
    if (earlier) {
      this.spendOn(earlier);
      return earlier;
    }
    // A reference that comes back here with the same value would never end.
    known.set(value, TOO_COMPLEX);
    const outcome = this.evaluate(target, value);
    known.set(value, outcome);
    return outcome;
  }

  /** False for a wrong constant or type, beside which other failures would say nothing. */
  private checkKind(node: JsonObject, value: unknown, outcome: Outcome): boolean {
    const { keys } = this;
    const types = Array.isArray(node.type) ? node.type : [node.type];
    if ('const' in node && keys.of(node.const) !== keys.of(value)) {
      outcome.fail('notAChoice', { allowed: [node.const] });
    } else if (Array.isArray(node.enum) && !keys.setOf(node.enum).has(keys.of(value))) {
      outcome.fail('notAChoice', { allowed: node.enum });
    } else if (node.type && !hasType(value, types)) {
      if (isNumber(value) && types.includes('integer')) outcome.fail('notAnInteger');
      else outcome.fail('wrongType', { allowed: types });
    } else {
      return true;
    }
    return false;
  }

  private checkUnion(all: unknown[], exclusive: boolean, value: unknown, outcome: Outcome): void {
    const index = this.unions.get(all) ?? new UnionIndex(this.document, all, this);
    this.unions.set(all, index);
    const { branches, isNamed } = index.candidates(value);
    const results = new Map<unknown, Outcome>();
    const fitting: Outcome[] = [];
    for (const branch of branches) {
      const result = this.evaluate(branch, value);
      results.set(branch, result);
      if (!result.valid) continue;
      if (!exclusive && result.surelyValid && !outcome.evaluated) return;
      fitting.push(result);
    }
    for (const result of fitting) outcome.merge(result);
    if (exclusive && fitting.filter(({ surelyValid }) => surelyValid).length > 1)
      outcome.fail('ambiguous');
    if (fitting.length) return;
    const failures = (isNamed ? branches : all).map(
      (branch) => (results.get(branch) ?? this.evaluate(branch, value)).failures,
    );
    for (const failure of closestFailures(failures, this.keys)) outcome.add(failure);
  }

  private checkNot(schema: unknown, value: unknown, outcome: Outcome): void {
    const result = this.evaluate(schema, value);
    if (result.surelyValid) outcome.fail('notAllowed');
    else if (result.valid) outcome.unchecked ??= result.unchecked;
  }

  private checkCondition(node: JsonObject, value: unknown, outcome: Outcome): void {
    const test = this.evaluate(node.if, value);
    if (!test.valid) return outcome.merge(this.evaluate(node.else, value));
    outcome.merge(test);
    if (test.surelyValid) outcome.merge(this.evaluate(node.then, value));
  }
}

function sizeOf(value: unknown): number {
  if (typeof value === 'string') return 1 + (value.length >> 6);
  if (!isContainer(value)) return 1;
  return Object.values(value).reduce<number>((size, member) => size + sizeOf(member), 1);
}
