import { css } from 'lit';

export const styles = css`
  :host {
    display: flex;
    flex-direction: column;
    max-height: var(--mcp-list-height, 32em);
  }
  [part~='search'] {
    flex: none;
    width: auto;
    margin: 0.7em;
    border-color: var(--_border);
    background: var(--_surface);
  }
  [role='listbox'] {
    position: relative;
    overflow: hidden auto;
    overflow-anchor: none;
    padding: 0 0.45em 0.45em;
    outline: none;
  }
  .measured {
    contain: strict;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    height: 3.7em;
    padding-inline: 0.65em;
    border-radius: var(--_radius);
    line-height: 1.4;
  }
  [role='option'] {
    cursor: pointer;
  }
  [role='option']:hover {
    background: var(--_surface);
  }
  [role='option'][aria-selected='true'] {
    background: var(--_tint);
  }
  :focus-visible .active {
    outline: 2px solid var(--_accent);
    outline-offset: -2px;
  }
  [part~='entry-title'] {
    font-weight: 600;
  }
  /* A description with room for only a word or two wraps out of sight. */
  .details {
    flex: 1;
    gap: 2em 0.6em;
    align-items: baseline;
    height: 1lh;
  }
  [part~='entry-description'] {
    flex: 1 1 7em;
  }
  [part~='entry-name'] {
    color: var(--_text);
  }
  [part~='group'] {
    align-content: end;
    padding-bottom: 0.5em;
    color: var(--_muted);
    font-weight: 600;
  }
  [part~='empty'] {
    padding: var(--_space);
    text-align: center;
  }
`;
