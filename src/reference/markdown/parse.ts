import type { MarkedToken, Token, Tokens } from '../../vendor/marked.js';
import { LONGEST_MARKDOWN } from './detect.js';
import { inlineNodes } from './inline.js';
import { lex, lexInline } from './lexer.js';
import type { Block, Dialect } from './nodes.js';

const MOST_LINES = 10_000;

const withoutBlankEnds = (raw: string) => raw.replace(/^\n+/, '').trimEnd();

function tableOf({ raw, header, rows }: Tokens.Table, dialect: Dialect): Block {
  const lines = raw.split('\n').slice(2);
  const nodes = ({ tokens }: Tokens.TableCell) => inlineNodes(tokens, dialect);
  // The lexer drops the cells that the header has no column for.
  const surplus = (line = '') =>
    [...`${line.trim().replace(/^\|/, '')} |`.matchAll(/((?:\\.|[^|\\])*)\|/gy)]
      .slice(header.length)
      .map(([, cell = '']) => inlineNodes(lexInline(cell.trim()), dialect))
      .filter((cell) => cell.length);
  return {
    type: 'table',
    header: header.map(nodes),
    rows: rows.map((cells, index) => [...cells.map(nodes), ...surplus(lines[index])]),
  };
}

/** "# of items" and a shell's comment are no titles. */
const isHeading = ({ raw, depth, text }: Tokens.Heading, dialect: Dialect) =>
  raw.trimStart().startsWith('#')
    ? text !== '' &&
      !/#\s*$/.test(raw) &&
      (depth > 1 || dialect === 'document' || !/^\P{L}|^\p{Ll}/u.test(text))
    : /[-=]{3}\s*$/.test(raw);

function convert(token: MarkedToken, dialect: Dialect): Block | Block[] {
  const asWritten = (): Block => ({
    type: 'paragraph',
    children: inlineNodes(lexInline(withoutBlankEnds(token.raw)), dialect),
  });
  switch (token.type) {
    case 'space':
      return [];
    case 'heading':
      return isHeading(token, dialect)
        ? { type: 'heading', children: inlineNodes(token.tokens, dialect) }
        : asWritten();
    case 'code':
      if (token.codeBlockStyle !== 'indented')
        return { type: 'code', text: token.text, language: token.lang || undefined };
      return dialect === 'document' ? { type: 'code', text: token.text } : asWritten();
    case 'blockquote':
      // ">= 5", "> 0" and ">>> f()" mean what they say.
      return /^\s*>(\S| *[-+.]?\d)/m.test(token.raw)
        ? asWritten()
        : { type: 'quote', children: blockNodes(token.tokens, dialect) };
    case 'list': {
      const items = token.items.map(({ raw, tokens }) => ({
        marker: /\S+/.exec(raw)?.[0] ?? '',
        children: blockNodes(tokens, dialect),
      }));
      return { type: 'list', ordered: token.ordered, items };
    }
    case 'table':
      return tableOf(token, dialect);
    case 'hr':
      return /^\s*-{3,}\s*$/.test(token.raw) ? { type: 'rule' } : asWritten();
    default:
      return asWritten();
  }
}

function blockNodes(tokens: Token[], dialect: Dialect): Block[] {
  // A task's box is a token of its own, and belongs on the line of its text.
  const [box, first, ...rest] = tokens;
  const joined =
    box?.type === 'checkbox' && first
      ? [{ type: 'text', raw: box.raw + first.raw }, ...rest]
      : tokens;
  return joined.flatMap((token) => convert(token as MarkedToken, dialect));
}

/** Never loses a line, a cell or a number. A text that would cost too much stays one paragraph. */
export function parseMarkdown(text: string, dialect: Dialect): Block[] {
  const tokens =
    text.length <= LONGEST_MARKDOWN && text.split('\n').length <= MOST_LINES && lex(text);
  return tokens ? blockNodes(tokens, dialect) : [{ type: 'paragraph', children: [text] }];
}
