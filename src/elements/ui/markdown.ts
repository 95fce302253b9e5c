import { css, html, nothing, type PropertyDeclarations } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { duePause } from '../../base/async.js';
import { resultStrings } from '../../locales/en/result.js';
import type { Block, Dialect, Inline, ListItem } from '../../reference/markdown/nodes.js';
import { parseMarkdown } from '../../reference/markdown/parse.js';
import { LocalizeController } from '../controllers/localize.js';
import { define, InternalElement } from '../element.js';
import { gradually } from './gradual.js';

const LONG_TEXT = 20_000;
const BLOCKS_PER_FRAME = 60;

const styles = css`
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
    padding: 0;
    list-style: none;
  }
  .markdown li {
    display: flex;
    gap: 0.5em;
  }
  .markdown li > .marker {
    flex: none;
    min-width: 0.6em;
    color: var(--_muted);
    font-variant-numeric: tabular-nums;
  }
  .markdown li > div {
    min-width: 0;
  }
  .markdown pre[data-language]::before {
    content: attr(data-language);
    float: inline-end;
    color: var(--_muted);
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
  .markdown p {
    white-space: pre-wrap;
  }
  .markdown img {
    max-width: 100%;
  }
`;

/** A remote image would tell its host about the reader, so it waits for a click. */
class RemoteImage extends InternalElement {
  static override properties: PropertyDeclarations = { src: {}, alt: {}, allowed: { state: true } };

  declare src: string;
  declare alt: string;
  /** The address that the reader has asked to load. */
  declare private allowed?: string;
  private readonly localize = new LocalizeController(this, resultStrings);

  protected override render(): unknown {
    const { src, alt } = this;
    if (src === this.allowed)
      return html`<img part="image" referrerpolicy="no-referrer" alt=${alt} src=${src} />`;
    const label = this.localize.t('loadImage', { host: new URL(src).host });
    return [
      alt && `${alt} `,
      html`<button type="button" part="button" @click=${() => (this.allowed = src)}>
        ${label}
      </button>`,
    ];
  }
}

const renderInlines = (nodes: Inline[]): unknown[] => nodes.map(renderInline);

// White space in a paragraph shows, so these templates must hold none.
// prettier-ignore
function renderInline(node: Inline): unknown {
  if (typeof node === 'string') return node;
  switch (node.type) {
    case 'strong':
      return html`<strong>${renderInlines(node.children)}</strong>`;
    case 'em':
      return html`<em>${renderInlines(node.children)}</em>`;
    case 'del':
      return html`<del>${renderInlines(node.children)}</del>`;
    case 'code':
      return html`<code translate="no">${node.text}</code>`;
    case 'link':
      return html`<a part="link" href=${node.href} title=${node.title ?? nothing}
        target="_blank" rel="noopener noreferrer">${renderInlines(node.children)}</a>`;
    case 'image':
      return node.src.startsWith('data:')
        ? html`<img part="image" alt=${node.alt} title=${node.title ?? nothing} src=${node.src} />`
        : html`<mcp-internal-image .src=${node.src} .alt=${node.alt}></mcp-internal-image>`;
  }
}

/** Long lists of blocks, items and rows come a batch for each frame. */
const inBatches = <Item>(items: Item[], render: (item: Item) => unknown) =>
  items.length > BLOCKS_PER_FRAME
    ? gradually(items, items, BLOCKS_PER_FRAME, (item) => guard([item], () => render(item)))
    : items.map(render);

// The marker is text, since a browser would number the items by itself.
const renderItem = ({ marker, children }: ListItem) =>
  html`<li value=${parseInt(marker) || nothing}>
    <span class="marker">${marker}</span>
    <div>${inBatches(children, renderBlock)}</div>
  </li>`;

const renderRow = (cells: Inline[][]) =>
  html`<tr>
    ${cells.map((cell) => html`<td>${renderInlines(cell)}</td>`)}
  </tr>`;

function renderBlock(node: Block): unknown {
  switch (node.type) {
    case 'paragraph':
      return html`<p>${renderInlines(node.children)}</p>`;
    case 'heading':
      return html`<p role="heading" aria-level="4">${renderInlines(node.children)}</p>`;
    case 'code':
      return html`<pre dir="ltr" translate="no" data-language=${node.language ?? nothing}>
${node.text}</pre>`;
    case 'quote':
      return html`<blockquote>${inBatches(node.children, renderBlock)}</blockquote>`;
    case 'list': {
      const items = inBatches(node.items, renderItem);
      return node.ordered
        ? html`<ol>
            ${items}
          </ol>`
        : html`<ul>
            ${items}
          </ul>`;
    }
    case 'table':
      return html`<table>
        <thead>
          <tr>
            ${node.header.map((cell) => html`<th>${renderInlines(cell)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${inBatches(node.rows, renderRow)}
        </tbody>
      </table>`;
    case 'rule':
      return html`<hr />`;
  }
}

/** Markdown as Lit templates, so that nothing in it is ever parsed as HTML. */
class Markdown extends InternalElement {
  static override styles = styles;
  static override properties: PropertyDeclarations = { text: {}, dialect: {} };

  declare text: string;
  declare dialect: Dialect;
  private parsed?: { text: string; blocks: Block[] };

  /** Parses ahead of the update, so that the page can draw between a long parse and its outcome. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    const { text, dialect } = this;
    if (text !== this.parsed?.text) this.parsed = { text, blocks: parseMarkdown(text, dialect) };
    const pause = text.length > LONG_TEXT ? duePause() : undefined;
    return pause?.then(() => this.scheduleUpdate()) ?? super.scheduleUpdate();
  }

  protected override render(): unknown {
    const { text, blocks = [] } = this.parsed ?? {};
    return keyed(
      text,
      html`<div class="markdown" part="markdown" dir="auto">
        ${inBatches(blocks, renderBlock)}
      </div>`,
    );
  }
}

define({ 'mcp-internal-markdown': Markdown, 'mcp-internal-image': RemoteImage });
