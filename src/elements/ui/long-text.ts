import { css, html } from 'lit';
import type { McpElement } from '../shared/element.js';

const loadBlocks = () => import('./text-blocks.js');

/** Up to this many characters are one text node. */
export const SHORT_TEXT = 20_000;

export const longTextStyles = css`
  [part~='text'] {
    position: relative;
    max-height: 26em;
    padding: 0.7em 0.9em;
    overflow: auto;
    outline-offset: -2px;
    tab-size: 2;
  }
  [part~='text'] > div > div {
    contain: content;
  }
  [part~='text'] > div > div:empty {
    height: 1500px;
  }
`;

export interface Match {
  index: number;
  length: number;
}

/** A scrolling box for a text of any length. */
export const longText = (host: McpElement, text: string, label: string, match?: Match): unknown =>
  html`<pre part="text" dir="auto" tabindex="0" role="group" aria-label=${label}>
${text.length > SHORT_TEXT ? (host.need(loadBlocks)?.blocks(text, match) ?? text.slice(0, 4000)) : text}</pre>`;
