import { css } from 'lit';

export const styles = css`
  [part~='install'] {
    container-type: inline-size;
    border: var(--_install-border, 1px solid var(--_border));
    border-radius: var(--_install-radius, calc(var(--_radius) * 1.7));
    background: var(--_background);
  }
  .header {
    justify-content: space-between;
    padding: calc(var(--_space) * 0.85) var(--_space) 0;
  }
  .header strong {
    font-weight: 600;
  }
  .clients {
    padding-inline: var(--_space);
    border-bottom: 1px solid var(--_border);
  }
  .clients .row[part~='tabs'] {
    gap: 0 1.5em;
  }
  .clients button.quiet[part~='tab'] {
    margin-bottom: -1px;
    padding: 0.65em 0;
    border-width: 0 0 2px;
    border-radius: 0;
    background: none;
    font-size: 1em;
  }
  .clients button.quiet[part~='tab-selected'] {
    border-color: var(--_accent);
    color: var(--_link);
  }
  .recipe {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: calc(var(--_space) * 0.75);
    padding: var(--_space);
  }
  .recipe p code {
    display: inline-block;
    padding: 0 0.35em;
    border-radius: calc(var(--_radius) * 0.7);
    background: color-mix(in srgb, var(--_text) 7%, var(--_background));
    color: var(--_text);
  }
  .limit {
    padding-inline-start: 0.8em;
    border-inline-start: 2px solid var(--_border);
    color: var(--_muted);
  }
  [part~='install-link'] {
    display: inline-flex;
    gap: 0.3em;
    align-items: center;
    justify-self: start;
    padding: 0.45em 0.7em 0.45em 0.95em;
    border: 1px solid transparent;
    border-radius: var(--_radius);
    background: var(--_accent);
    color: var(--_on-accent);
    font-weight: 500;
    text-decoration: none;
  }
  [part~='install-link']:hover {
    background: var(--_link);
  }
  .code {
    position: relative;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_surface);
  }
  [part~='install-code'] {
    padding: 0.85em 3.2em 0.85em 1em;
    line-height: 1.6;
  }
  [part~='install-code']:not(.shell) {
    overflow-x: auto;
    white-space: pre;
  }
  .word {
    display: inline-block;
  }
  .code button.quiet {
    position: absolute;
    top: 0.45em;
    right: 0.45em;
    min-height: 2.4em;
  }
  .code button.quiet:not(:hover) {
    background: var(--_surface);
  }
  @container (max-width: 480px) {
    .clients {
      padding-block: 0.7em;
    }
    .clients .row[part~='tabs'] {
      gap: 0.3em;
    }
    .clients button.quiet[part~='tab'] {
      padding: 0.3em 0.6em;
      border-width: 0;
      border-radius: var(--_radius);
    }
    .clients button.quiet[part~='tab-selected'] {
      background: var(--_tint);
    }
  }
`;
