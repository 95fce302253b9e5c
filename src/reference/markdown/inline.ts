import { safeUrl, webUrl } from '../../base/url.js';
import type { MarkedToken, Token, Tokens } from '../../vendor/marked.js';
import type { Dialect, Inline } from './nodes.js';

const ENTITIES: Record<string, string | undefined> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
  nbsp: '\u00a0',
};

// Without an HTML parser, which Trusted Types forbid, only the common references are known.
const decode = (text: string) =>
  text.replace(
    /&(?:#(\d{1,6}|x[\da-f]{1,5})|([a-z]{2,4}));/g,
    (reference, code?: string, name: string = '') =>
      code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES[name] ?? reference),
  );

// Beside one of these, an asterisk belongs to a formula, a path or a glob. Chinese and Japanese have no spaces to go by.
const JOINS = /[\w/\\*~]|(?![\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}ー])\p{L}/u;

/** Whether delimiters stand around words. `__init__`, `w*h*2` and `20~25` are no emphasis. */
function isEmphasis(
  { type, raw, text }: Tokens.Strong | Tokens.Em | Tokens.Del,
  around: string,
  dialect: Dialect,
) {
  if (JOINS.test(around) || /^[/\\]|^\.\w|[/\\]$/.test(text) || !/[\p{L}\p{N}]/u.test(text))
    return false;
  if (type === 'del') return raw.startsWith('~~');
  const isPhrase = /\s/.test(text) && !/[*_]/.test(text);
  // A single word between single marks is as often a name or a glob.
  if (raw.startsWith('_')) return dialect === 'document' && isPhrase;
  return type === 'strong' || dialect === 'document';
}

function convert(token: MarkedToken, around: string, dialect: Dialect): Inline | Inline[] {
  const { raw } = token;
  const children = () => ('tokens' in token ? inlineNodes(token.tokens ?? [], dialect) : []);
  switch (token.type) {
    case 'text':
      return token.tokens ? children() : dialect === 'document' ? decode(raw) : raw;
    case 'strong':
    case 'em':
    case 'del': {
      if (isEmphasis(token, around, dialect)) return { type: token.type, children: children() };
      const mark = raw.slice(0, (raw.length - token.text.length) / 2);
      return [mark, ...children(), mark];
    }
    case 'codespan':
      return { type: 'code', text: token.text };
    case 'link': {
      const { href } = safeUrl(token.href) ?? {};
      if (!href) return raw;
      // The text of a bare address is as it was written, underscores and all.
      const isBare = !raw.startsWith('[');
      return {
        type: 'link',
        href,
        title: token.title ?? undefined,
        children: isBare ? [raw] : children(),
      };
    }
    case 'image': {
      const isInline = /^data:image\/(png|jpeg|gif|webp);base64,/.test(token.href);
      const src = isInline ? token.href : webUrl(token.href)?.href;
      return src ? { type: 'image', src, title: token.title ?? undefined, alt: token.text } : raw;
    }
    default:
      // HTML, escapes and line breaks among them.
      return raw;
  }
}

export const inlineNodes = (tokens: Token[], dialect: Dialect): Inline[] =>
  tokens.flatMap((token, index) => {
    const around = (tokens[index - 1]?.raw.at(-1) ?? '') + (tokens[index + 1]?.raw[0] ?? '');
    return convert(token as MarkedToken, around, dialect);
  });
