import { dedent, mayBeMarkdown } from '../../../reference/markdown/detect.js';
import type { Block, Inline, ListItem } from '../../../reference/markdown/nodes.js';
import { parseMarkdown } from '../../../reference/markdown/parse.js';
import { memoize } from '../memoize.js';
import { markup, type Content } from './markup.js';

const link = (href: string, title: string | undefined, content: Content) =>
  markup`<a href="${href}"${title && markup` title="${title}"`} rel="noreferrer nofollow">${content}</a>`;

function renderInline(node: Inline): Content {
  if (typeof node === 'string') return node;
  switch (node.type) {
    case 'code':
      return markup`<code translate="no">${node.text}</code>`;
    case 'link':
      return link(node.href, node.title, node.children.map(renderInline));
    case 'image':
      // A remote image would tell its host about the reader.
      return node.src.startsWith('data:')
        ? markup`<img alt="${node.alt}" src="${node.src}">`
        : link(node.src, node.title, node.alt || node.src);
    default:
      return markup`<${node.type}>${node.children.map(renderInline)}</${node.type}>`;
  }
}

// The marker is text, since a browser would number the items by itself.
const renderItem = ({ marker, children }: ListItem) =>
  markup`<li><span class="marker">${marker}</span><div>${children.map(renderBlock)}</div></li>`;

const renderRow = (tag: 'th' | 'td', cells: Inline[][]) =>
  markup`<tr>${cells.map((cell) => markup`<${tag}>${cell.map(renderInline)}</${tag}>`)}</tr>`;

function renderBlock(node: Block): Content {
  switch (node.type) {
    case 'paragraph':
      return markup`<p>${node.children.map(renderInline)}</p>`;
    case 'heading':
      return markup`<p class="heading">${node.children.map(renderInline)}</p>`;
    case 'code':
      return markup`<pre dir="ltr" translate="no"><code>${node.text}</code></pre>`;
    case 'quote':
      return markup`<blockquote>${node.children.map(renderBlock)}</blockquote>`;
    case 'list': {
      const tag = node.ordered ? 'ol' : 'ul';
      return markup`<${tag}>${node.items.map(renderItem)}</${tag}>`;
    }
    case 'table':
      return markup`<table>
        <thead>${renderRow('th', node.header)}</thead>
        <tbody>${node.rows.map((row) => renderRow('td', row))}</tbody>
      </table>`;
    case 'rule':
      return markup`<hr>`;
  }
}

/** A server's description, which is only sometimes Markdown. */
export const renderProse = memoize((description): Content => {
  const text = dedent(description);
  if (!text) return '';
  const blocks = mayBeMarkdown(text)
    ? parseMarkdown(text, 'description').map(renderBlock)
    : markup`<p>${text}</p>`;
  return markup`<div class="prose" dir="auto">${blocks}</div>`;
});
