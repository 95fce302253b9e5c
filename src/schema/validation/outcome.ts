import { pointerTo, type JsonObject } from '../../base/values.js';
import type { Issue, IssueCode } from '../issues.js';

const MOST_FAILURES = 200;

/** A rule that a value breaks. Most never reach a reader, so the message is made later. */
export interface Failure {
  code: IssueCode;
  /** From the value that was checked. */
  pointer: string;
  params?: JsonObject;
  /** The values or types that would do. */
  allowed?: unknown[];
  /** Why a key is refused. */
  cause?: Failure;
}

/** What one subschema makes of one value. It holds wherever that value stands. */
export class Outcome {
  readonly failures: Failure[] = [];
  /** Why some rule was not applied, so that the value may only seem to fit. */
  unchecked?: Issue;
  /** The keys or indexes that some rule has covered, where the schema asks about the others. */
  evaluated?: Set<string | number>;

  get valid(): boolean {
    return !this.failures.length;
  }

  /** Valid with every rule applied. */
  get surelyValid(): boolean {
    return this.valid && !this.unchecked;
  }

  /** True once further failures would tell a reader nothing. */
  get full(): boolean {
    return this.failures.length >= MOST_FAILURES;
  }

  fail(code: IssueCode, details?: Partial<Failure>): void {
    this.add({ code, pointer: '', ...details });
  }

  add(failure: Failure): void {
    if (!this.full) this.failures.push(failure);
  }

  /** Takes in the outcome of another subschema for the same value. */
  merge({ failures, unchecked, evaluated }: Outcome): void {
    for (const failure of failures) if (!this.failures.includes(failure)) this.add(failure);
    this.unchecked ??= unchecked;
    for (const key of evaluated ?? []) this.evaluated?.add(key);
  }

  /** Takes in the outcome for a member of the value. */
  mergeMember(key: string | number, { failures, unchecked }: Outcome): void {
    for (const failure of failures)
      this.add({ ...failure, pointer: pointerTo('', key) + failure.pointer });
    this.unchecked ??= unchecked;
    this.evaluated?.add(key);
  }
}
