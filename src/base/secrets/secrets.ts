import { isNumber } from '../values.js';
import type { Occurrence } from './labels.js';
import { MASK, maskStrings } from './mask.js';
import { isDistinctive, patternOf } from './spellings.js';

const MOST_REMEMBERED = 256;
const SCHEME = /^(bearer|basic|token|dpop|api-?key|key) +/i;

interface Secret {
  value: string;
  pattern: RegExp;
  /** Finds what any spelling but the plain one needs. */
  escape: RegExp;
  isDistinctive: boolean;
}

const bare = (credential: string) => credential.trim().replace(SCHEME, '');

/** Remembers the secrets that were sent, so that an echo of one goes no further. */
export class Secrets {
  private readonly byValue = new Map<string, Secret>();
  /** The longest first, so that one inside another leaves nothing of that behind. */
  private sought: Secret[] = [];
  private hasNumbers = false;

  /** A secret that is an ordinary word, or very short, is masked only where `masksWord` says. */
  constructor(private readonly masksWord?: (occurrence: Occurrence) => boolean) {}

  get size(): number {
    return this.byValue.size;
  }

  /** Takes a key, a token, a password or a header's whole value. */
  add(credential: string): void {
    const value = bare(credential);
    if (!value || value.includes(MASK)) return;
    const known = this.byValue.get(value);
    // One that is still being sent moves to the end, so that it is never the one forgotten.
    this.byValue.delete(value);
    this.byValue.set(
      value,
      known ?? {
        value,
        pattern: patternOf(value),
        escape: /[^a-z\d]/i.test(value) ? /[\\%+]/ : /\\u/,
        isDistinctive: isDistinctive(value),
      },
    );
    if (known) return;
    const [oldest = ''] = this.byValue.keys();
    if (this.byValue.size > MOST_REMEMBERED) this.byValue.delete(oldest);
    this.sought = [...this.byValue.values()]
      .filter((secret) => secret.isDistinctive || this.masksWord)
      .sort((a, b) => b.value.length - a.value.length);
    this.hasNumbers = this.sought.some((secret) => /^\d+$/.test(secret.value));
  }

  addAll(other: Secrets): void {
    for (const value of other.byValue.keys()) this.add(value);
  }

  has(credential: string): boolean {
    return this.byValue.has(bare(credential));
  }

  /** The text with each echo masked. `key` names the member whose value it is. */
  redact(text: string, key = '', mask = MASK): string {
    for (const { value, pattern, escape, isDistinctive } of this.sought) {
      // Looking for the plain spelling is many times faster, and most texts have no other.
      if (text.length < value.length || !(text.includes(value) || escape.test(text))) continue;
      text = text.replace(pattern, (echo: string, start: number) =>
        isDistinctive || this.masksWord?.({ text, start, end: start + echo.length, key })
          ? mask
          : echo,
      );
    }
    return text;
  }

  /** A JSON value with each echo masked. It is the same value if it held none. */
  mask<Value>(value: Value): Value {
    return this.sought.length ? (maskStrings(value, this.maskLeaf) as Value) : value;
  }

  /** Masks one string or number of some JSON. */
  readonly maskLeaf = (leaf: unknown, key: string): unknown => {
    if (typeof leaf === 'string') return this.redact(leaf, key);
    const isEcho = this.hasNumbers && isNumber(leaf) && this.redact(String(leaf), key) === MASK;
    return isEcho ? MASK : leaf;
  };
}
