import { endOfString, isJsonNumber, MAX_DEPTH } from '../json.js';
import { exactNumber } from '../values.js';
import { isDue, type Work } from './work.js';

const LITERALS = new Map<string, unknown>([
  ['true', true],
  ['false', false],
  ['null', null],
]);

export function* linesOf(text: string): Work<string[]> {
  const lines = [];
  let start = 0;
  for (let end; (end = text.indexOf('\n', start)) >= 0; start = end + 1) {
    lines.push(text.slice(start, end));
    if (isDue()) yield;
  }
  lines.push(text.slice(start));
  return lines;
}

/**
 * The object or array that a text is, with each number as it is written. Unlike `parseJson` it can
 * pause, and it gives undefined where a repeated key would lose a value.
 */
export function* jsonIn(text: string): Work<unknown> {
  const reader = new Reader(text);
  try {
    if (!reader.isAtContainer) return undefined;
    const value = yield* reader.container(1);
    return reader.token ? undefined : value;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

class Reader {
  /** Empty at the end of the text. */
  token = '';
  private readonly tokens = /[ \t\r\n]*([\w.+-]+|[^]|$)/y;

  constructor(private readonly text: string) {
    this.take();
  }

  get isAtContainer(): boolean {
    return this.token === '{' || this.token === '[';
  }

  *container(depth: number): Work<unknown> {
    if (depth > MAX_DEPTH) throw new SyntaxError();
    const isList = this.take() === '[';
    const closer = isList ? ']' : '}';
    const items: unknown[] = [];
    const members: Record<string, unknown> = {};
    for (let count = 0; this.token !== closer; count++) {
      if (count) this.expect(',');
      const key = isList ? '' : this.key(members);
      const value = this.isAtContainer ? yield* this.container(depth + 1) : this.leaf();
      if (isList) items.push(value);
      else if (key !== '__proto__') members[key] = value;
      else Object.defineProperty(members, key, { value, enumerable: true });
      if (isDue(4)) yield;
    }
    this.take();
    return isList ? items : members;
  }

  private key(members: object): string {
    const key = this.leaf();
    if (typeof key !== 'string' || Object.hasOwn(members, key)) throw new SyntaxError();
    this.expect(':');
    return key;
  }

  private leaf(): unknown {
    const token = this.take();
    if (token[0] === '"') return JSON.parse(token);
    if (isJsonNumber(token)) return exactNumber(token);
    if (!LITERALS.has(token)) throw new SyntaxError();
    return LITERALS.get(token);
  }

  private expect(token: string): void {
    if (this.take() !== token) throw new SyntaxError();
  }

  /** Gives the token, and moves on to the next. */
  private take(): string {
    const { token, tokens, text } = this;
    this.token = tokens.exec(text)?.[1] ?? '';
    if (this.token === '"') {
      const start = tokens.lastIndex - 1;
      this.token = text.slice(start, (tokens.lastIndex = endOfString(text, start)));
    }
    return token;
  }
}
