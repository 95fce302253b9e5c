import { css, html } from 'lit';
import type { OutputLine } from '../../protocol/serve/messages.js';

export const outputStyles = css`
  .output {
    display: flex;
    /* Keeps the newest line in view, unless the reader has scrolled away from it. */
    flex-direction: column-reverse;
    max-height: 20em;
    padding: 0.6em 0.8em;
    overflow: auto;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_surface);
    outline-offset: -2px;
  }
  .output .note {
    color: var(--_muted);
    font-style: italic;
  }
  .output .failure {
    color: var(--_danger);
  }
`;

export const textOf = (lines: OutputLine[]): string => lines.map(({ text }) => text).join('\n');

/** Lines of the server's output, as a terminal would show them. */
export const renderOutput = (lines: OutputLine[], label: string): unknown =>
  html`<div class="output" dir="ltr" translate="no" tabindex="0" role="group" aria-label=${label}>
    <pre>
${lines.map(({ kind, text }) => html`<span class=${kind === 'output' ? '' : kind}>${`${text}\n`}</span>`)}</pre>
  </div>`;
