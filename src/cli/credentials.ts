import { isDistinctive, isLabelled, MASK, Secrets } from '../base/secrets.js';
import { candidatesOf, type Candidate } from './credential-sources.js';
import type { Rulings, Target } from './options.js';

const BASE64_MEMBERS = ['blob', 'data'];
const SHORTEST_IN_BASE64 = 4;

/** One value that is, or may be, a secret, in all its spellings. */
export class Credential {
  /** Masks the value where that is beyond doubt. */
  private readonly certain: Secrets;
  private readonly anywhere = new Secrets(() => true);

  constructor(
    readonly candidate: Candidate,
    /** True where `--secret` names it. */
    readonly isDeclared: boolean,
  ) {
    this.certain = isDeclared ? this.anywhere : new Secrets(isLabelled);
    const bytes = Buffer.from(candidate.value);
    const spellings = [candidate.value, bytes.toString('latin1')];
    if (bytes.length >= SHORTEST_IN_BASE64)
      spellings.push(bytes.toString('base64').replace(/=+$/, ''));
    for (const spelling of spellings) {
      this.anywhere.add(spelling);
      if (candidate.isSure) this.certain.add(spelling);
    }
  }

  /** Masks a key or a value of JSON, where `key` is the member that it stands under. */
  mask(leaf: unknown, key: string): unknown {
    return maskWith(this.certain, leaf, key);
  }

  occursIn(leaf: unknown, key = ''): boolean {
    return maskWith(this.anywhere, leaf, key) !== leaf;
  }
}

function maskWith(secrets: Secrets, leaf: unknown, key: string): unknown {
  if (typeof leaf === 'string' && BASE64_MEMBERS.includes(key)) {
    const bytes = Buffer.from(leaf, 'base64').toString('latin1');
    const masked = secrets.redact(bytes, '', '*'.repeat(MASK.length));
    if (masked !== bytes) return btoa(masked);
  }
  return secrets.maskLeaf(leaf, key);
}

/** The credentials that a server was given, so that its echo of one is not written down. */
export class Credentials {
  /** The longest first, so that one inside another leaves nothing of that behind. */
  readonly all: Credential[] = [];

  constructor(
    target: Target,
    readonly rulings: Rulings = { secret: [], public: [] },
  ) {
    for (const candidate of candidatesOf(target, (name) => this.isRuled('secret', name)))
      this.add(candidate);
  }

  isRuled(ruling: keyof Rulings, name: string): boolean {
    return this.rulings[ruling].includes(name.toLowerCase());
  }

  add(candidate: Candidate): void {
    const { name, value, isSure } = candidate;
    const isDeclared = this.isRuled('secret', name);
    if (!value.trim() || this.isRuled('public', name)) return;
    if (!isDeclared && !isSure && !isDistinctive(value)) return;
    this.all.push(new Credential(candidate, isDeclared));
    this.all.sort((a, b) => b.candidate.value.length - a.candidate.value.length);
  }

  readonly mask = (leaf: unknown, key: string): unknown =>
    this.all.reduce((rest, credential) => credential.mask(rest, key), leaf);

  readonly maskText = (text: string): string => this.mask(text, '') as string;
}
