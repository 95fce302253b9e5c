import { css } from 'lit';

export const styles = css`
  [part~='find'] {
    flex: 1 1 7em;
    width: 7em;
    max-width: 14em;
    min-height: 24px;
    padding-block: 0;
    border-color: var(--_border);
    font-size: 0.9em;
  }
  [part~='image'],
  [part~='audio'] {
    display: block;
    max-width: 100%;
    max-height: 28em;
  }
  .scroller {
    position: relative;
    max-height: 29em;
    overflow: auto;
    overflow-anchor: none;
    outline-offset: -2px;
  }
  mcp-internal-tree + mcp-internal-table > .scroller,
  .detail {
    border-top: 1px solid var(--_border);
  }
  [part~='tree'] {
    padding-block: 0.3em;
  }
  [part~='tree-row'] {
    position: relative;
    padding: 3px 28px 3px 0.8em;
    line-height: 18px;
  }
  [part~='tree-row'] > span {
    white-space: pre-wrap;
  }
  .uniform > [part~='tree-row'],
  .uniform > [part~='tree-row'] > span {
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  [part~='tree-row'][aria-expanded] {
    cursor: pointer;
  }
  [part~='tree-row'][aria-expanded]::before {
    content: '';
    float: left;
    width: 0.45em;
    height: 0.45em;
    margin: 6px 0 0 -1em;
    border: solid var(--_muted);
    border-width: 0 1.5px 1.5px 0;
    rotate: -45deg;
  }
  [part~='tree-row'][aria-expanded='true']::before {
    rotate: 45deg;
  }
  [part~='tree-row']:hover,
  [part~='tree-row'].active,
  tr.measured:hover {
    background: var(--_tint);
  }
  .string {
    color: var(--mcp-code-string, var(--_success));
  }
  .number,
  .boolean,
  .object {
    color: var(--mcp-code-number, var(--_link));
  }
  .count {
    color: var(--_muted);
  }
  [part~='table'] table {
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
  }
  [part~='table'] th {
    position: sticky;
    z-index: 1;
    top: 0;
    padding: 1px 0.5ch;
    border-bottom: 1px solid var(--_border);
    background: var(--_surface);
    text-align: start;
  }
  [part~='table'] th > [part~='sort'] {
    padding-inline: 1ch;
    font-size: 1em;
    font-weight: 600;
  }
  [part~='cell'] {
    position: relative;
    height: 26px;
    padding: 0 1.5ch;
    border-bottom: 1px solid color-mix(in srgb, var(--_border) 50%, transparent);
  }
  [part~='cell'].active {
    outline: 1px solid var(--_link);
    outline-offset: -1px;
  }
  [part~='table'] {
    /* Keeps the active cell clear of the headings. */
    scroll-padding-top: 28px;
    /* A shadow says that more columns follow. A cover scrolls with the last one, and hides it. */
    background:
      linear-gradient(var(--_panel-surface, var(--_block, var(--_surface))) 0 0) right / 16px 100%
        no-repeat local,
      linear-gradient(to left, var(--_border), transparent) right / 8px 100% no-repeat scroll;
  }
  button.quiet[part~='copy-value'] {
    position: absolute;
    top: 0;
    inset-inline-end: 0;
    height: 24px;
    padding: 0;
    border-color: var(--_border);
    background: var(--_background);
  }
  button.quiet[part~='copy-value']:focus-visible {
    outline-offset: -2px;
  }
  td button.quiet[part~='copy-value'] {
    top: 1px;
    inset-inline-end: 1px;
  }
  td.numeric button.quiet[part~='copy-value'] {
    inset-inline: 1px auto;
  }
  [part~='table'] .numeric {
    text-align: end;
  }
`;
