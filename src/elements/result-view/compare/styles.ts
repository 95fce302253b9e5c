import { css } from 'lit';

export const styles = css`
  [part~='comparison'] {
    position: relative;
    margin-top: 0.6em;
    padding-top: 0.6em;
    border-top: 1px solid var(--_border);
    outline: none;
  }
  [part~='comparison'] strong {
    font-weight: 550;
  }
  .choices {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.3em 0.5em;
    font-size: 0.9em;
  }
  .choices label {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }
  .choices select {
    text-overflow: ellipsis;
  }
  .choices .side {
    border-radius: var(--_radius);
  }
  .differences {
    gap: 0.3em;
    margin-top: 0.2em;
  }
  .differences ul {
    max-height: 26em;
    padding: 0;
    overflow: auto;
    list-style: none;
    outline-offset: -2px;
  }
  [part~='difference'] {
    position: relative;
  }
  [part~='difference'] + [part~='difference'] {
    border-top: 1px solid var(--_border);
  }
  .place:not(:empty) {
    padding: 0.3em 0.7em 0.2em;
    color: var(--_muted);
    font-family: var(--_mono);
    font-size: 0.85em;
  }
  .side {
    display: flex;
    align-items: baseline;
    padding: 0.1em 0.6em;
    background: color-mix(in srgb, var(--_change) 10%, transparent);
  }
  .side::before {
    flex: none;
    width: 1.2em;
    font-family: var(--_mono);
  }
  .side.before {
    --_change: var(--_danger);
  }
  .side.after {
    --_change: var(--_success);
  }
  .side.before::before {
    content: '−';
  }
  .side.after::before {
    content: '+';
  }
  .side code {
    min-width: 0;
    white-space: break-spaces;
  }
  .side mark {
    border-radius: 2px;
    background: color-mix(in srgb, var(--_change) 24%, transparent);
    color: inherit;
  }
`;
