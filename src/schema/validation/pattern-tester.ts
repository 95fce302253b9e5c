import { Issue } from '../issues.js';
import type { Outcome } from './outcome.js';
import {
  isLinearEngineLoaded,
  isQuick,
  linearMatcher,
  nativeRegExp,
  type Matcher,
} from './patterns.js';

// Matches that are each quick add up. A bound on their steps is too loose to sum, so they are timed.
const NATIVE_MS = 100;
const TOTAL_MS = 500;
const MS_PER_CHARACTER = 0.001;

interface Pattern {
  native?: RegExp;
  linear?: { test?: Matcher };
  /** By the length of the text. */
  isQuick: Map<number, boolean>;
  answers: Map<string, boolean | undefined>;
  unchecked: Issue;
}

/** Runs the patterns of one check, each on an engine that cannot freeze the page. */
export class PatternTester {
  /** True once a pattern was skipped that the linear engine may be able to run. */
  wantsLinearEngine = false;
  private readonly patterns = new Map<string, Pattern>();
  private readonly texts = new Set<string>();
  /** Time spent, less what the amount of text accounts for. */
  private excessMs = 0;

  /** A `trusted` pattern, which the page itself wrote, runs natively where nothing else can run it. */
  constructor(private readonly trusted = false) {}

  /** Undefined where the pattern cannot be run, which `outcome` is told. */
  test(source: string, text: string, outcome: Outcome): boolean | undefined {
    const pattern = this.pattern(source);
    if (!pattern.answers.has(text)) {
      if (!this.texts.has(text)) this.excessMs -= text.length * MS_PER_CHARACTER;
      this.texts.add(text);
      const start = performance.now();
      pattern.answers.set(text, this.run(source, pattern, text));
      this.excessMs += performance.now() - start;
    }
    const fits = pattern.answers.get(text);
    if (fits === undefined) outcome.unchecked ??= pattern.unchecked;
    return fits;
  }

  private run(source: string, pattern: Pattern, text: string): boolean | undefined {
    const { native } = pattern;
    if (!native || (this.excessMs > TOTAL_MS && !this.trusted)) return undefined;
    const quick = pattern.isQuick.get(text.length) ?? isQuick(source, text.length);
    pattern.isQuick.set(text.length, quick);
    if (quick && this.excessMs < NATIVE_MS) return native.test(text);
    const fits = (pattern.linear ??= { test: linearMatcher(source) }).test?.(text);
    if (fits !== undefined) return fits;
    this.wantsLinearEngine = true;
    return quick || (this.trusted && isLinearEngineLoaded()) ? native.test(text) : undefined;
  }

  private pattern(source: string): Pattern {
    const pattern = this.patterns.get(source) ?? {
      native: nativeRegExp(source),
      isQuick: new Map<number, boolean>(),
      answers: new Map<string, boolean | undefined>(),
      unchecked: new Issue('schemaPattern', '', { pattern: source }),
    };
    this.patterns.set(source, pattern);
    return pattern;
  }
}
