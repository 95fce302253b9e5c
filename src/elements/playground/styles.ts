import { css } from 'lit';

export const styles = css`
  :host {
    color: inherit;
    font-size: inherit;
    line-height: inherit;
  }
  [part~='frame'] {
    container-type: inline-size;
    overflow: clip;
    border: 1px solid var(--_border);
    border-radius: calc(var(--_radius) * 1.7);
    background: var(--_background);
    color: var(--_text);
    font-size: var(--mcp-font-size, 14px);
  }
  [part~='frame'] > mcp-server-status,
  [part~='frame'] > ::slotted(mcp-assistant) {
    border-bottom: 1px solid var(--_border);
  }
  [part~='frame'] > ::slotted(mcp-install) {
    --_install-border: 0;
    --_install-radius: 0;
    border-bottom: 1px solid var(--_border);
  }
  mcp-wire-log {
    border-top: 1px solid var(--_border);
  }
  [part~='body'] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  [part~='sidebar'] {
    display: flex;
    flex-direction: column;
    height: var(--mcp-list-height, 19em);
    border-bottom: 1px solid var(--_border);
  }
  [part~='sidebar'] > .list {
    flex: 1;
    height: auto;
    min-height: 0;
    max-height: none;
  }
  [part~='sidebar'] > [part~='tabs'] {
    padding: 0.7em 0.7em 0;
  }
  [part~='main'] {
    display: grid;
  }
  .panes,
  .in-view {
    display: flex;
    flex-direction: column;
    min-width: 0;
  }
  [part~='entry'],
  .in-view {
    gap: var(--_space);
    min-width: 0;
    padding: var(--_space);
  }
  [part~='answer'] {
    --_block: var(--_background);
    flex: 1;
    min-width: 0;
    border: solid var(--mcp-border, var(--_border));
    border-width: 1px 0 0;
    background: var(--mcp-result-background, var(--_surface));
    color: var(--_text);
  }
  /* Its live region must stay, for the first result to be announced. */
  [part~='answer']:has(:state(empty)) {
    border: 0;
    background: none;
  }
  .in-view:has(:state(empty)) {
    padding: 0;
  }
  .in-view > :state(empty) {
    position: absolute;
  }
  .compact :is([part~='entry'], .in-view:not(:has(:state(empty)))) {
    padding: calc(var(--_space) * 0.55) calc(var(--_space) * 0.8);
  }
  .compact [part~='entry'] {
    background: var(--_surface);
  }
  .compact [part~='answer'] {
    background: var(--_background);
  }
  .compact mcp-result-view::part(history) {
    display: none;
  }
  @container (min-width: 620px) {
    [part~='body']:has([part~='sidebar']:not([hidden])) {
      grid-template-columns: var(--mcp-list-width, clamp(16em, 22%, 20em)) minmax(0, 1fr);
    }
    [part~='sidebar'] {
      contain: size;
      height: auto;
      min-height: var(--mcp-list-height, 30em);
      border-bottom: 0;
      border-inline-end: 1px solid var(--_border);
    }
    [part~='sidebar'] > .list {
      position: sticky;
      top: var(--mcp-sticky-top, 0px);
      max-height: max(90vh, 30em);
    }
  }
`;
