import { isNumber } from '../values.js';
import { MASK, maskStrings } from './mask.js';
import { secrecyOf } from './names.js';
import { isDistinctive, patternOf } from './spellings.js';

const MOST_REMEMBERED = 256;
const SCHEME = /^(bearer|basic|token|dpop|api-?key|key) +/i;
const LABEL = /([\w-]+(?: key)?)\\?["']?(?:: ?|=)\\?["']?$/i;
const LONGEST_LABEL = 60;

interface Secret {
  value: string;
  pattern: RegExp;
  /** Finds what any spelling but the plain one needs. */
  escape: RegExp;
  /** False for one that is masked only where it is labelled. */
  isMaskedAnywhere: boolean;
}

const isLabel = (name: string) => ['secret', 'likely'].includes(secrecyOf(name));

/** Tells whether the text around a word shows it to be a credential, as in `password=postgres`. */
function isLabelled(text: string, start: number, end: number): boolean {
  const before = text.slice(Math.max(0, start - LONGEST_LABEL), start);
  if (text[end] === '@') return /:\/\/[^/:@\s]*:$/.test(before);
  if (/^(?:[_-]| )\w/.test(text.slice(end, end + 2)) && /: $/.test(before)) return false;
  return before.endsWith('Bearer ') || isLabel(LABEL.exec(before)?.[1] ?? '');
}

/**
 * Remembers the secrets that were sent, so that an echo of one goes no further. A secret that is
 * an ordinary word, or very short, is masked only where it is labelled as a credential.
 */
export class Secrets {
  /** The longest first, so that one inside another leaves nothing of that behind. */
  private longestFirst: Secret[] = [];
  private readonly byValue = new Map<string, Secret>();
  private hasNumbers = false;

  /** Takes a key, a token, a password or a header's whole value. */
  add(credential: string, { evenAsWord = false } = {}): void {
    const value = credential.trim().replace(SCHEME, '');
    if (!value || value.includes(MASK)) return;
    const known = this.byValue.get(value);
    // One that is still being sent moves to the end, so that it is never the one forgotten.
    this.byValue.delete(value);
    this.byValue.set(
      value,
      known ?? {
        escape: /[^a-z\d]/i.test(value) ? /[\\%+]/ : /\\u/,
        value,
        pattern: patternOf(value),
        isMaskedAnywhere: evenAsWord || isDistinctive(value),
      },
    );
    if (known) return;
    const [oldest = ''] = this.byValue.keys();
    if (this.byValue.size > MOST_REMEMBERED) this.byValue.delete(oldest);
    this.longestFirst = [...this.byValue.values()].sort((a, b) => b.value.length - a.value.length);
    this.hasNumbers ||= /^\d+$/.test(value);
  }

  has(value: string): boolean {
    return this.byValue.has(value.trim().replace(SCHEME, ''));
  }

  /** The text with each echo masked. `key` names the member whose value it is. */
  redact(text: string, key = '', mask = MASK): string {
    for (const { value, pattern, escape, isMaskedAnywhere } of this.longestFirst) {
      if (text.length < value.length) continue;
      if (text === value && isLabel(key)) return mask;
      // Looking for the plain spelling is many times faster, and most texts have no other.
      if (!text.includes(value) && !escape.test(text)) continue;
      text = text.replace(pattern, (echo: string, start: number, whole: string) =>
        isMaskedAnywhere || isLabelled(whole, start, start + echo.length) ? mask : echo,
      );
    }
    return text;
  }

  /** A JSON value with each echo masked. It is the same value if it held none. */
  mask<Value>(value: Value): Value {
    return this.byValue.size ? (maskStrings(value, this.maskLeaf) as Value) : value;
  }

  /** Masks one string or number of some JSON. */
  readonly maskLeaf = (leaf: unknown, key: string): unknown => {
    if (typeof leaf === 'string') return this.redact(leaf, key);
    const isEcho = this.hasNumbers && isNumber(leaf) && this.redact(String(leaf), key) === MASK;
    return isEcho ? MASK : leaf;
  };
}
