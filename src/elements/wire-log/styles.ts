import { css } from 'lit';

export const styles = css`
  [part~='log-toggle'] {
    padding: 0.55em var(--_space);
    font-size: 0.9em;
    outline-offset: -2px;
  }
  [part~='log'] {
    display: flex;
    /* Keeps the newest message in view, unless the reader has scrolled away from it. */
    flex-direction: column-reverse;
    max-height: 28em;
    overflow: auto;
  }
  [part~='log-entry'] {
    contain: content;
    border-top: 1px solid var(--_border);
  }
  [part~='log-summary'] {
    padding: 0.3em var(--_space);
    row-gap: 0;
    outline-offset: -2px;
  }
  [part~='log-summary']:hover,
  [open] > [part~='log-summary'] {
    background: var(--_surface);
  }
  [part~='log-summary'] code {
    max-width: calc(100% - 2em);
    color: var(--_text);
  }
`;
