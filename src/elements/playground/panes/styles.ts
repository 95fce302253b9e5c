import { css } from 'lit';

export const styles = css`
  [part~='main'] {
    container-type: inline-size;
  }
  .preview {
    display: none;
  }
  [part~='credentials'] {
    order: 1;
  }
  [part~='answer']:has(.docked) {
    position: sticky;
    bottom: 0;
    z-index: 2;
    box-shadow: 0 -6px 16px -8px #0005;
  }
  .in-view:has(.docked) {
    max-height: clamp(6em, var(--_room), 45dvh);
    overflow: auto;
  }
  .docked {
    position: absolute;
    top: -8px;
    left: calc(50% - 1.1em);
    z-index: 1;
  }
  .docked > button.quiet {
    border-color: var(--_border);
    background: var(--_background);
  }
  @container (min-width: 700px) {
    .panes.split {
      flex-direction: row;
    }
    .split > [part~='entry'] {
      flex: 1 1 0;
    }
    .panes.split > [part~='answer'].panel {
      position: static;
      flex: 1 1 0;
      display: block;
      border: 0;
      border-inline-start: 1px solid var(--_border);
      background: var(--mcp-result-background, var(--_surface));
    }
    .panes.split .in-view {
      padding: var(--_space);
      position: sticky;
      top: var(--mcp-sticky-top, 0px);
      max-height: calc(100dvh - var(--mcp-sticky-top, 0px));
      overflow: auto;
    }
    .split .docked {
      display: none;
    }
    .split .preview {
      display: grid;
      gap: var(--_space);
    }
  }
`;
