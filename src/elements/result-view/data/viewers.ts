import { html } from 'lit';
import type { Block, TextBlock } from '../content/blocks.js';
import './data.js';
import './link.js';
import './media.js';

export { renderTextSearch } from './text-search.js';

/** Draws a block that is not plain text. */
export function renderViewer(block: Exclude<Block, TextBlock>): unknown {
  switch (block.kind) {
    case 'data':
      return html`<mcp-internal-data .block=${block}></mcp-internal-data>`;
    case 'media':
      return html`<mcp-internal-media .block=${block}></mcp-internal-media>`;
    case 'link':
      return html`<mcp-internal-resource-link .block=${block}></mcp-internal-resource-link>`;
  }
}
