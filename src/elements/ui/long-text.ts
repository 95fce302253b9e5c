import { css, html } from 'lit';
import { blocks, type Match } from './text-blocks.js';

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

/** A scrolling box for a text of any length. */
export const longText = (text: string, label: string, match?: Match): unknown =>
  html`<pre part="text" dir="auto" translate="no" tabindex="0" role="group" aria-label=${label}>
${text.length > SHORT_TEXT ? blocks(text, match) : text}</pre>`;

/** The folded lines that a server or an app has logged. */
export const renderLog = (lines: readonly string[], label: string, note?: unknown): unknown =>
  html`<details part="server-log">
    <summary class="muted">${label}</summary>
    ${note} ${longText(lines.join('\n'), label)}
  </details>`;
