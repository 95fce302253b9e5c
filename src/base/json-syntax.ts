import { endOfString, isJsonNumber, MAX_DEPTH } from './json.js';

export type JsonFaultCode =
  | 'jsonBadEscape'
  | 'jsonBadNumber'
  | 'jsonComment'
  | 'jsonControlCharacter'
  | 'jsonLiteral'
  | 'jsonNeedsColon'
  | 'jsonNeedsComma'
  | 'jsonNeedsQuotes'
  | 'jsonNeedsValue'
  | 'jsonRepeatedKey'
  | 'jsonTooDeep'
  | 'jsonTrailingComma'
  | 'jsonUnclosed'
  | 'jsonUnexpected';

export interface JsonFault {
  code: JsonFaultCode;
  /** Both count from 1. */
  line: number;
  column: number;
  /** The piece of the text that the fault is about. */
  text: string;
}

const LITERAL = /^(true|false|null)$/;
const FOREIGN_LITERAL = /^(true|false|null|none|nil|undefined)$/i;

/**
 * The first thing wrong with typed JSON. A browser's own messages are in English, differ from one
 * to the next, and let a repeated key pass. Space around the whole, a byte order mark too, is fine.
 */
export function findJsonFault(source: string): JsonFault | undefined {
  const scanner = new Scanner(source.trimEnd());
  try {
    scanner.document();
    return undefined;
  } catch (error) {
    if (scanner.fault) return scanner.fault;
    throw error;
  }
}

class Scanner {
  fault?: JsonFault;
  /** Empty at the end of the source. */
  private token = '';
  private start: number;
  private readonly tokens = /[ \t\r\n]*([^\s{}[\],:"/]+|\/[/*]|[^]|$)/y;

  constructor(private readonly source: string) {
    this.start = source.length - source.trimStart().length;
  }

  document(): void {
    this.advance();
    this.value(1);
    if (this.token) this.fail('jsonUnexpected');
  }

  private value(depth: number): void {
    const { token } = this;
    if (token === '{' || token === '[') this.container(depth);
    else if (token[0] === '"') this.checkString();
    else if (!LITERAL.test(token) && !isJsonNumber(token)) this.fail(faultOfValue(token));
    this.advance();
  }

  private container(depth: number): void {
    if (depth > MAX_DEPTH) this.fail('jsonTooDeep', String(MAX_DEPTH));
    const { token: opener, start } = this;
    const closer = opener === '{' ? '}' : ']';
    const keys = new Set<string>();
    this.advance();
    while (this.token !== closer) {
      if (!this.token) this.fail('jsonUnclosed', opener, start);
      if (opener === '{') this.key(keys);
      this.value(depth + 1);
      if (this.token === ',') {
        const comma = this.start;
        if (this.advance() === closer) this.fail('jsonTrailingComma', ',', comma);
      } else if (this.token && this.token !== closer) {
        this.fail(/^[\w"{[-]/.test(this.token) ? 'jsonNeedsComma' : 'jsonUnexpected');
      }
    }
  }

  private key(keys: Set<string>): void {
    if (this.token[0] !== '"')
      this.fail(/^[\s{}[\],:]/.test(this.token) ? 'jsonUnexpected' : 'jsonNeedsQuotes');
    this.checkString();
    const key = JSON.parse(this.token) as string;
    if (keys.has(key)) this.fail('jsonRepeatedKey', key);
    keys.add(key);
    if (this.advance() !== ':') this.fail('jsonNeedsColon');
    this.advance();
  }

  private checkString(): void {
    const escapes = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})|(\\.?)|([^ -\uffff])|(?<!^)(")/g;
    for (const { 1: escape, 2: control, 3: quote, index } of this.token.matchAll(escapes)) {
      if (quote) return;
      if (escape) this.fail('jsonBadEscape', escape, this.start + index);
      if (control) this.fail('jsonControlCharacter', control, this.start + index);
    }
    this.fail('jsonUnclosed', '"');
  }

  private advance(): string {
    const { source, tokens } = this;
    tokens.lastIndex = this.start + this.token.length;
    const token = tokens.exec(source)?.[1] ?? '';
    this.start = tokens.lastIndex - token.length;
    this.token = token === '"' ? source.slice(this.start, endOfString(source, this.start)) : token;
    if (token === '//' || token === '/*' || token === '#') this.fail('jsonComment');
    return this.token;
  }

  private fail(code: JsonFaultCode, text = this.token.slice(0, 40), position = this.start): never {
    const lines = this.source.slice(0, position).split(/\r\n?|\n/);
    this.fault = { code, text, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
    throw new SyntaxError(code);
  }
}

function faultOfValue(token: string): JsonFaultCode {
  if (/^[,}\]]?$/.test(token)) return 'jsonNeedsValue';
  if (/^[\s:]/.test(token)) return 'jsonUnexpected';
  if (FOREIGN_LITERAL.test(token)) return 'jsonLiteral';
  return /^[+-]?([\d.]|NaN$|Infinity$)/.test(token) ? 'jsonBadNumber' : 'jsonNeedsQuotes';
}
