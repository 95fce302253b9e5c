import { css } from 'lit';

export const appStyles = css`
  .app-frames,
  .app-frames > div {
    display: contents;
  }
  [part~='app'] {
    display: block;
    box-sizing: content-box;
    width: calc(100% - 2px);
    height: 400px;
    min-height: 2em;
    max-height: 720px;
    border: 1px solid transparent;
    border-radius: var(--_radius);
  }
  [part~='app'].bordered {
    border-color: var(--_border);
  }
  /* No event tells of a new theme, but a transition of these colours does. */
  .swatch {
    position: absolute;
    visibility: hidden;
    border-color: var(--_surface) var(--_border) var(--_muted);
    outline-color: light-dark(#fff, #000);
    background-color: var(--_background);
    color: var(--_text);
    forced-color-adjust: none;
    transition: 1ms;
  }
`;
