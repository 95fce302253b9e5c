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
    max-height: 45dvh;
    overflow: auto;
  }
  .docked {
    position: sticky;
    top: 0;
    z-index: 1;
    height: 0;
    margin-bottom: calc(var(--_space) * -1);
    text-align: end;
  }
  @container (min-width: 700px) {
    .panes.split {
      flex-direction: row;
    }
    .split > [part~='entry'] {
      flex: 11 1 0;
    }
    .panes.split > [part~='answer'].panel {
      position: static;
      flex: 9 1 0;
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
    .split .preview {
      display: grid;
      gap: var(--_space);
    }
  }
`;
