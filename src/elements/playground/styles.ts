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
  [part~='tabs'] {
    padding: 0.7em 0.7em 0;
  }
  [part~='main'] {
    display: flex;
    flex-direction: column;
    gap: var(--_space);
    padding: var(--_space);
  }
  [part~='main'] > :state(empty) {
    position: absolute;
  }
  [part~='main'] > :state(placeholder) {
    margin-block: auto;
  }
  @container (min-width: 620px) {
    [part~='body']:has([part~='sidebar']) {
      grid-template-columns: var(--mcp-list-width, clamp(16em, 34%, 22em)) minmax(0, 1fr);
    }
    [part~='sidebar'] {
      contain: size;
      height: auto;
      min-height: var(--mcp-list-height, 30em);
      border-bottom: 0;
      border-inline-end: 1px solid var(--_border);
    }
    [part~='sidebar'] > .list {
      max-height: max(90vh, 30em);
    }
  }
`;
