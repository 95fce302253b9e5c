import { css, html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { Lexer, type MarkedToken, type Token, type Tokens } from '../../vendor/marked.js';
import { resultStrings } from '../../locales/en/result.js';
import type { McpElement } from '../legacy/element.js';
import { gradually } from './gradual.js';
import { safeUrl, webUrl } from './links.js';

// The inline rules take more than linear time on crafted text, so a longer paragraph stays plain.
const LONGEST_PARAGRAPH = 3000;
const DEEPEST = 24;
const BLOCKS_PER_FRAME = 60;

export const styles = [
  css`
    .markdown {
      white-space: normal;
    }
    .markdown > * + *,
    .markdown blockquote > * + * {
      margin-top: 0.6em;
    }
    .markdown [role='heading'] {
      color: var(--_text);
      font-size: 1.08em;
      font-weight: 600;
    }
    .markdown :is(ul, ol) {
      padding-inline-start: 1.4em;
    }
    .markdown :is(code, pre) {
      border-radius: calc(var(--_radius) * 0.6);
      background: color-mix(in srgb, var(--_text) 7%, transparent);
      color: var(--_text);
    }
    .markdown code {
      padding: 0.1em 0.3em;
    }
    .markdown pre {
      padding: 0.6em 0.8em;
    }
    .markdown blockquote {
      padding-inline-start: 0.8em;
      border-inline-start: 3px solid var(--_border);
    }
    .markdown table {
      border-collapse: collapse;
    }
    .markdown :is(th, td, hr) {
      padding: 0.2em 0.6em;
      border: solid var(--_border);
      border-width: 0 0 1px;
      text-align: start;
    }
    .padded > .markdown :is(p, li) {
      white-space: pre-line;
    }
    .markdown img {
      max-width: 100%;
    }
  `,
];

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

class BoundedLexer extends Lexer {
  private depth = 0;

  override inlineTokens(source: string, tokens: Token[] = []): Token[] {
    if (source.length <= LONGEST_PARAGRAPH && this.depth < DEEPEST)
      return this.deeper(() => super.inlineTokens(source, tokens));
    tokens.push({ type: 'text', raw: source, text: source });
    return tokens;
  }

  private deeper(lex: () => Token[]): Token[] {
    this.depth++;
    const tokens = lex();
    this.depth--;
    return tokens;
  }
}

function lex(text: string): Token[] {
  try {
    return new BoundedLexer().lex(text);
  } catch {
    return [{ type: 'code', raw: text, text }]; // Nested too deeply for the stack.
  }
}

/** A remote image would tell its host about the reader, so it waits for a click. */
function renderImage(host: McpElement, { href, text }: Tokens.Image): unknown {
  if (/^data:image\/(png|jpeg|gif|webp);base64,/.test(href))
    return html`<img part="image" alt=${text} src=${href} />`;
  const url = webUrl(href);
  if (!url) return text;
  const load = ({ currentTarget }: Event) => {
    const image = Object.assign(new Image(), {
      alt: text,
      referrerPolicy: 'no-referrer',
      part: 'image',
      src: url.href,
    });
    (currentTarget as Element).replaceWith(image);
  };
  const label = host.translator(resultStrings)('loadImage', { host: url.host });
  return keyed(
    href,
    html`<span
      ><button type="button" part="button" title=${text} @click=${load}>${label}</button></span
    >`,
  );
}

function renderToken(host: McpElement, given: Token): unknown {
  const token = given as MarkedToken;
  const inner = (tokens: Token[] = []) => tokens.map((each) => renderToken(host, each));
  switch (token.type) {
    case 'paragraph':
      return html`<p>${inner(token.tokens)}</p>`;
    case 'heading':
      return html`<p role="heading" aria-level="4">${inner(token.tokens)}</p>`;
    case 'text':
      return token.tokens ? inner(token.tokens) : decode(token.text);
    case 'strong':
      return html`<strong>${inner(token.tokens)}</strong>`;
    case 'em':
      return html`<em>${inner(token.tokens)}</em>`;
    case 'del':
      return html`<del>${inner(token.tokens)}</del>`;
    case 'codespan':
      return html`<code>${token.text}</code>`;
    case 'code':
      return html`<pre dir="ltr">${token.text}</pre>`;
    case 'blockquote':
      return html`<blockquote>${inner(token.tokens)}</blockquote>`;
    case 'list': {
      const items = gradually(token, token.items, BLOCKS_PER_FRAME * 4, (item) =>
        guard([item], () => html`<li>${inner(item.tokens)}</li>`),
      );
      return token.ordered
        ? html`<ol start=${token.start}>
            ${items}
          </ol>`
        : html`<ul>
            ${items}
          </ul>`;
    }
    case 'table': {
      const row = (cells: Tokens.TableCell[]) =>
        guard(
          [cells],
          () =>
            html`<tr>
              ${cells.map((cell) => html`<td>${inner(cell.tokens)}</td>`)}
            </tr>`,
        );
      return html`<table>
        <thead>
          <tr>
            ${token.header.map((cell) => html`<th>${inner(cell.tokens)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${gradually(token, token.rows, BLOCKS_PER_FRAME, row)}
        </tbody>
      </table>`;
    }
    case 'link': {
      const url = safeUrl(token.href);
      return url
        ? html`<a part="link" href=${url.href} target="_blank" rel="noopener noreferrer"
            >${inner(token.tokens)}</a
          >`
        : [inner(token.tokens), token.href === token.text ? '' : ` (${token.href})`];
    }
    case 'image':
      return renderImage(host, token);
    case 'br':
      return html`<br />`;
    case 'hr':
      return html`<hr />`;
    case 'escape':
      return token.text;
    case 'space':
    case 'def':
      return nothing;
    default:
      // HTML among them: it stays text.
      return html`<span class="plain">${token.raw}</span>`;
  }
}

/** Markdown as Lit templates, so that nothing in it is ever parsed as HTML. */
export const markdown = (host: McpElement, text: string): unknown =>
  guard([text, host.dictionary], () => {
    const block = (token: Token) => guard([token], () => renderToken(host, token));
    return html`<div class="markdown" part="markdown" dir="auto">
      ${gradually(text, lex(text), BLOCKS_PER_FRAME, block)}
    </div>`;
  });
