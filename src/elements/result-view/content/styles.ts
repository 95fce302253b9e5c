import { css } from 'lit';

export const styles = css`
  [part~='block'] {
    position: relative;
    overflow: clip;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_panel-surface, var(--_block, var(--_surface)));
  }
  [part~='result-error'] [part~='block'] {
    border-color: color-mix(in srgb, var(--_danger) 35%, var(--_background));
    background: color-mix(in srgb, var(--_danger) 5%, var(--_background));
  }
  [part~='toolbar'] {
    gap: 0.2em 0.5em;
    padding: 0.3em;
    border-bottom: 1px solid var(--_border);
  }
  [part~='toolbar'] .muted {
    padding-inline-start: 0.5em;
  }
  [part~='toolbar'] > .end {
    gap: 0;
  }
  .bare {
    display: flex;
    flex-direction: row-reverse;
    align-items: start;
  }
  .bare > [part~='toolbar'] {
    flex: none;
    padding-top: 0.45em;
    border: 0;
  }
  .bare > :last-child {
    flex: 1;
    min-width: 0;
  }
  .padded {
    max-height: 32em;
    padding: 0.7em 0.9em;
    overflow: auto;
    outline-offset: -2px;
  }
`;
