import { css } from 'lit';

/** The tokens, and the few controls that every element uses. */
export const baseStyles = css`
  .panel {
    /* Each of these is invalid, and so passed over, unless the page has coloured the panel. */
    --_panel: var(--mcp-result-background);
    /* progressive: only such a panel needs it, and the page can name the text's colour. */
    --_on-panel: var(
      --mcp-result-text,
      oklch(from var(--_panel) clamp(0.2, (0.6 - l) * 999, 0.94) 0 0)
    );
    --_panel-muted: color-mix(in srgb, var(--_on-panel) 74%, var(--_panel));
    --_panel-surface: color-mix(in srgb, var(--_on-panel) 5%, var(--_panel));
    --_panel-border: color-mix(in srgb, var(--_on-panel) 18%, var(--_panel));
    --_panel-link: color-mix(in srgb, var(--_accent) 40%, var(--_on-panel));
    --_panel-danger: color-mix(in srgb, #f33 55%, var(--_on-panel));
    --_panel-success: color-mix(in srgb, #0a5 55%, var(--_on-panel));
  }
  :host,
  .panel {
    --_background: var(--_panel, var(--mcp-background, light-dark(#fff, #16181d)));
    --_text: var(--_on-panel, var(--mcp-text, light-dark(#1b1f27, #e8eaee)));
    --_link: var(
      --_panel-link,
      light-dark(
        color-mix(in srgb, var(--_accent) 70%, var(--_text)),
        color-mix(in srgb, var(--_accent) 45%, var(--_text))
      )
    );
    --_muted: var(
      --_panel-muted,
      var(--mcp-muted, color-mix(in srgb, var(--_text) 74%, var(--_background)))
    );
    --_surface: var(
      --_panel-surface,
      var(--mcp-surface, color-mix(in srgb, var(--_text) 4%, var(--_background)))
    );
    --_border: var(
      --_panel-border,
      var(--mcp-border, color-mix(in srgb, var(--_text) 13%, var(--_background)))
    );
    --_edge: color-mix(in srgb, var(--_text) 48%, var(--_background));
    --_tint: color-mix(in srgb, var(--_accent) 11%, var(--_background));
    --_danger: var(--_panel-danger, var(--mcp-danger, light-dark(#b8232f, #ff9494)));
    --_success: var(--_panel-success, var(--mcp-success, light-dark(#15733f, #5fd394)));
  }
  :host {
    --_accent: var(--mcp-accent, light-dark(#3d56d6, #93a6ff));
    /* progressive: only an author's own accent needs it, and Safari 17 falls short only for hues. */
    --_contrast: oklch(from var(--mcp-accent) clamp(0, (0.6 - l) * 999, 1) 0 0);
    --_on-accent: var(--mcp-on-accent, var(--_contrast, light-dark(#fff, #000)));
    --_warning: var(--mcp-warning, light-dark(#8a5200, #f0bc62));
    --_radius: var(--mcp-radius, 6px);
    --_space: var(--mcp-space, 16px);
    --_mono: var(--mcp-font-mono, ui-monospace, SFMono-Regular, Menlo, Consolas, monospace);
    display: block;
    min-width: 0;
    color: var(--_text);
    font-size: var(--mcp-font-size, 14px);
    line-height: 1.45;
    text-align: start;
    overflow-wrap: anywhere;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
    margin: 0;
    scrollbar-width: thin;
  }
  :focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: 1px;
  }
  code,
  pre,
  .mono {
    font-family: var(--_mono);
    font-size: 0.9em;
  }
  pre {
    white-space: pre-wrap;
  }
  a {
    color: var(--_link);
  }
  button,
  input,
  select,
  textarea {
    font: inherit;
    color: inherit;
    accent-color: var(--_accent);
  }
  button,
  .control {
    min-height: 2.3em;
    padding: 0.35em 0.7em;
    border: 1px solid var(--_edge);
    border-radius: var(--_radius);
    background: var(--_background);
  }
  .control {
    width: 100%;
    min-width: 0;
  }
  ::placeholder {
    color: var(--_muted);
  }
  button {
    display: inline-flex;
    flex: none;
    gap: 0.4em;
    align-items: center;
    justify-content: center;
    max-width: 100%;
    padding-inline: 0.95em;
    border-color: var(--_border);
    font-weight: 500;
    cursor: pointer;
  }
  button:hover {
    background: var(--_surface);
  }
  button.primary {
    border-color: transparent;
    background: var(--_accent);
    color: var(--_on-accent);
  }
  button.quiet {
    min-width: 24px;
    min-height: 24px;
    padding: 0 0.55em;
    border-color: transparent;
    background: none;
    color: var(--_muted);
    font-size: 0.9em;
  }
  button.quiet:hover,
  button.quiet[aria-pressed='true'] {
    background: var(--_border);
    color: var(--_text);
  }
  button:disabled,
  button[aria-disabled='true'] {
    opacity: 0.5;
    cursor: default;
  }
  summary {
    min-height: 24px;
    color: var(--_muted);
    cursor: pointer;
  }
  svg {
    flex: none;
    width: 1.15em;
    height: 1.15em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .internal {
    display: contents;
  }
  .icon {
    width: 1.25em;
    height: 1.25em;
    object-fit: contain;
  }
  .row {
    display: flex;
    gap: 0.5em;
    align-items: center;
  }
  .row[part~='tabs'] {
    gap: 2px;
  }
  .wrap {
    flex-wrap: wrap;
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
  }
  .end {
    margin-inline-start: auto;
  }
  .muted {
    color: var(--_muted);
    font-size: 0.9em;
  }
  .clip {
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  .badge {
    flex: none;
    padding: 0 0.5em;
    border-radius: var(--_radius);
    background: color-mix(in srgb, currentColor 7%, var(--_background));
    color: var(--_muted);
    font-size: 0.8em;
    font-weight: 500;
    line-height: 1.6;
  }
  .danger {
    color: var(--_danger);
  }
  .notice {
    --_tone: var(--_warning);
    padding: 0.65em 0.85em;
    border: 1px solid color-mix(in srgb, var(--_tone) 30%, var(--_background));
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_tone) 6%, var(--_background));
  }
  .notice[part~='error'] {
    --_tone: var(--_danger);
  }
  .skeleton {
    height: 9em;
    margin: var(--_space);
    background:
      linear-gradient(var(--_border) 0.7em, #0000 0) 0 0 / 45% 3.2em repeat-y,
      linear-gradient(#0000 1.2em, var(--_surface) 0 1.9em, #0000 0) 0 0 / 90% 3.2em repeat-y;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  @media (forced-colors: active) {
    [aria-pressed='true'],
    [aria-selected='true'] {
      outline: 2px solid Highlight;
      outline-offset: -2px;
    }
  }
`;
