import { css } from 'lit';

export const shellStyles = css`
  :host {
    position: relative;
    padding: var(--_space);
  }
  [part~='message'].plain {
    white-space: pre-wrap;
  }
  .composer {
    flex-wrap: wrap;
    align-items: end;
    justify-content: end;
  }
  [part='ask'] {
    flex: 1 1 11em;
    width: 0;
    max-height: 10em;
    resize: none;
    /* progressive: without it, the box scrolls. */
    field-sizing: content;
  }
  .footer {
    align-items: start;
  }
  .footer:not(:has(> :not(:empty))) {
    display: none;
  }
  [part='model'] {
    flex: 1 1 10em;
    min-height: 24px;
    line-height: 24px;
  }
  [part='model'] p {
    line-height: 1.45;
  }
  [part='model'] pre {
    margin-top: 0.5em;
    padding: 0.5em 0.8em;
    border-radius: var(--_radius);
    background: var(--_surface);
    font-size: 1em;
  }
`;
