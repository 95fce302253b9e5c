import { css } from 'lit';

export const chatStyles = css`
  [part~='transcript'] {
    position: relative;
    max-height: var(--mcp-transcript-height, 26em);
    margin: -4px;
    padding: 4px;
    overflow: auto;
    overflow-anchor: none;
    border-radius: var(--_radius);
  }
  /* A new turn then costs no layout or paint of those before it. */
  .turn {
    contain: layout;
    contain-intrinsic-size: auto 8em;
  }
  .turn.old {
    content-visibility: auto;
    overflow-clip-margin: 4px;
  }
  [part~='message-reader'] {
    justify-self: end;
    max-width: 85%;
    margin-top: 0.3em;
    padding: 0.4em 0.85em;
    border-radius: calc(var(--_radius) * 2);
    border-end-end-radius: calc(var(--_radius) / 2);
    outline: 1px solid transparent;
    background: var(--_tint);
  }
  [part~='shortlist'] {
    margin-block: -0.2em;
  }
  [part~='shortlist'] summary {
    line-height: 24px;
  }
  [part~='shortlist'] > * > details > .stack {
    gap: 0.3em;
    margin: 0 0.25em 0.4em;
    padding-inline-start: 0.9em;
    border-inline-start: 1px solid var(--_border);
  }
  [part~='shortlist'] ol {
    padding: 0;
    list-style: none;
  }
  [part~='shortlist'] li code {
    color: var(--_text);
    font-size: 1em;
  }
  [part~='transcript'] [part~='text'] {
    max-height: 16em;
    border-radius: var(--_radius);
    background: var(--_surface);
    color: var(--_text);
  }
  [part~='call'] {
    --_tone: var(--_edge);
    gap: 0.2em;
    padding: 0.3em 0.7em;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
  }
  [part~='call']:is([data-state='proposed'], [data-state='running']) {
    --_tone: var(--_accent);
  }
  [part~='call'][data-state='done'] {
    --_tone: var(--_success);
  }
  [part~='call']:is([data-state='failed'], [data-state='refused']) {
    --_tone: var(--_danger);
  }
  [part~='call'] summary {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6em;
    align-items: center;
    color: inherit;
  }
  [part~='call'] summary > .clip {
    flex: 1 1 0;
  }
  [part~='call'] summary::before,
  [part~='call'] summary::after {
    content: '';
    width: 0.55em;
    height: 0.55em;
  }
  [part~='call'] summary::before {
    border-radius: 50%;
    background: var(--_tone);
  }
  [part~='call'] summary::after {
    border: solid var(--_muted);
    border-width: 0 1px 1px 0;
    transform: translateY(-25%) rotate(45deg) scale(0.85);
  }
  [part~='call'] [open] > summary::after {
    transform: translateY(25%) rotate(225deg) scale(0.85);
  }
  [part~='call'] strong {
    font-weight: 550;
  }
  [part~='call'] details > .stack {
    margin-block: 0.3em 0.4em;
  }
  [part~='proposal'] {
    padding: calc(var(--_space) * 0.85);
    border: 1px solid color-mix(in srgb, var(--_accent) 55%, var(--_background));
    border-radius: var(--_radius);
  }
  [part~='proposal'] label {
    min-height: 24px;
  }
  [part~='model'] form {
    margin-block: 0.3em;
    color: var(--_text);
    line-height: 1.45;
  }
  [part~='api-key'] {
    flex: 1 1 10em;
    width: 0;
    max-width: 24em;
  }
  .footer > button.quiet {
    font-size: 1em;
  }
`;
