import { css } from 'lit';

export const styles = css`
  :host {
    padding: 0.45em var(--_space);
    background: var(--_surface);
  }
  [part~='server'] {
    gap: 0.1em 0.6em;
    min-height: 2.1em;
  }
  [part~='server-name'] {
    font-weight: 600;
  }
  [part~='status']::before {
    content: '';
    width: 0.6em;
    height: 0.6em;
    border-radius: 50%;
    background: var(--_tone, var(--_edge));
    forced-color-adjust: none;
  }
  [part~='status-ready'] {
    --_tone: var(--_success);
  }
  [part~='status-failed'] {
    --_tone: var(--_danger);
  }
  [part~='status-unauthorized'] {
    --_tone: var(--_warning);
  }
  [part~='server'] button {
    min-height: 2em;
    padding-block: 0;
  }
  [aria-busy='true'] {
    cursor: progress;
  }
  [part~='fix'] {
    /* progressive: without it, a wrapped line is not indented. */
    text-indent: 1.5em hanging each-line;
  }
  .details:has(> *) {
    margin-block: 0.3em 0.5em;
  }
`;
