import { Lexer, Tokenizer, type Token, type Tokens } from '../../vendor/marked.js';

// Some inline rules take more than linear time on crafted text, so a longer paragraph stays plain.
const LONGEST_PARAGRAPH = 3000;
const DEEPEST = 12;
// Every row is filled up to the width of the header, so a small text can mean millions of cells.
const MOST_CELLS = 20_000;

const asText = (raw: string): Tokens.Text => ({ type: 'text', raw, text: raw });

/** Thrown where the rest of a text would cost too much. */
class TooComplex extends Error {}

class BoundedTokenizer extends Tokenizer {
  private cells = 0;

  /** `[db]: down` is a line of text. As a definition it would vanish. */
  override def(): undefined {
    return undefined;
  }

  // The next four patterns take longer to compile than most texts take to parse, so a look comes first.
  override blockquote(source: string): Tokens.Blockquote | undefined {
    return /^ *>/.test(source) ? super.blockquote(source) : undefined;
  }

  override html(source: string): Tokens.HTML | undefined {
    return /^ *</.test(source) ? super.html(source) : undefined;
  }

  override lheading(source: string): Tokens.Heading | undefined {
    return /^(?:[^\n]+\n)+? *[=-]+[ \t]*(\n|$)/.test(source) ? super.lheading(source) : undefined;
  }

  override table(source: string): Tokens.Table | undefined {
    if (!/^[^\n]*\n[ \t|:]*-[-|: \t]*(\n|$)/.test(source)) return undefined;
    const [raw, header = ''] = this.rules.block.table.exec(source) ?? [];
    if (!raw) return undefined;
    this.cells += header.split('|').length * raw.split('\n').length;
    if (this.cells > MOST_CELLS) throw new TooComplex();
    return super.table(source);
  }
}

class BoundedLexer extends Lexer {
  private depth = 0;

  override blockTokens(source: string, tokens: Token[] = [], isClipped?: boolean): never {
    if (this.depth >= DEEPEST) throw new TooComplex();
    return this.deeper(() => super.blockTokens(source, tokens, isClipped)) as never;
  }

  override inlineTokens(source: string, tokens: Token[] = []): Token[] {
    if (source.length <= LONGEST_PARAGRAPH && this.depth < DEEPEST)
      return this.deeper(() => super.inlineTokens(source, tokens));
    tokens.push(asText(source));
    return tokens;
  }

  private deeper(lex: () => Token[]): Token[] {
    this.depth++;
    const tokens = lex();
    this.depth--;
    return tokens;
  }
}

/** The tokens of a text, or undefined where it is nested too deeply or has too many cells. */
export function lex(text: string): Token[] | undefined {
  try {
    return new BoundedLexer({ gfm: true, tokenizer: new BoundedTokenizer() }).lex(text);
  } catch (error) {
    if (error instanceof TooComplex) return undefined;
    throw error;
  }
}

export const lexInline = (text: string): Token[] =>
  new BoundedLexer({ gfm: true }).inlineTokens(text);
