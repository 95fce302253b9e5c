import { css } from 'lit';

export const formStyles = css`
  [part~='form'],
  [part~='fields'] {
    display: flex;
    flex-direction: column;
    gap: calc(var(--_space) * 0.85);
  }
  [part~='fields']:not(:has(> *)) {
    display: none;
  }
  [part~='header'] {
    gap: 0.3em;
  }
  [part~='title'] {
    font-size: 1.2em;
    font-weight: 620;
  }
  [part~='description'] {
    color: var(--_muted);
  }
  [part~='field'] [part~='description'] {
    font-size: 0.9em;
  }
  [part~='description'] > div {
    display: flow-root;
  }
  .folded {
    mask: linear-gradient(#000 calc(100% - 1lh), #000a);
  }
  [part~='more'] {
    justify-self: start;
    margin-inline-start: -0.55em;
  }
  [part~='field'] {
    gap: 0.25em;
  }
  [part~='field']:nth-child(n + 101) {
    content-visibility: auto;
    contain-intrinsic-size: auto 4em;
    overflow-clip-margin: 4px;
  }
  .head {
    gap: 0 0.5em;
    min-height: 24px;
  }
  [part~='label'] {
    font-weight: 550;
  }
  [part~='required'] {
    margin-inline-start: -0.3em;
    color: var(--_danger);
  }
  .tools {
    gap: 0;
  }
  @media (hover: hover) {
    [part~='field']:not(:hover, :focus-within) > .head > .tools > .mono:not([aria-pressed='true']) {
      opacity: 0;
    }
  }
  textarea.control {
    display: block;
    /* progressive: without it, the rows follow the lines, and the box can be dragged larger. */
    field-sizing: content;
    max-height: 20em;
    resize: vertical;
  }
  select.control,
  input.control[part~='input'][type='text'] {
    max-width: 24em;
  }
  [part~='json-input'].control {
    min-height: 4.5em;
  }
  [part~='input'] {
    scroll-margin-block: 5em;
  }
  .masked {
    -webkit-text-security: disc;
  }
  .control[aria-invalid='true'] {
    border-color: var(--_danger);
    outline-color: var(--_danger);
  }
  select.control:has(option[value='']:checked) {
    color: var(--_muted);
  }
  option {
    color: var(--_text);
    background: var(--_background);
  }
  [part~='variant'] {
    max-width: 14em;
    min-height: 24px;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_surface);
    font-size: 0.9em;
  }
  [type='checkbox'] {
    width: 1.15em;
    height: 1.15em;
  }
  .check {
    min-height: 24px;
    margin-inline-end: 0.8em;
  }
  [type='color'] {
    flex: none;
    width: 2.6em;
    height: 2.3em;
    padding: 0;
    border: 0;
    background: none;
  }
  .picking {
    position: relative;
  }
  @media (any-pointer: coarse) {
    .calendar.unseen {
      inset-inline-end: 0;
      width: 2.2em;
      min-width: 0;
      height: 100%;
      opacity: 0;
      clip-path: none;
    }
  }
  [part~='field'] > [part~='fields'] {
    gap: calc(var(--_space) * 0.6);
    padding-inline-start: min(var(--_space), 3%);
    border-inline-start: 2px solid var(--_border);
  }
  .compact {
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }
  .compact > .head {
    grid-area: 1 / 2;
  }
  .compact > .control[part~='input'][name] {
    max-width: none;
  }
  .compact > :is([part~='field-error'], .wrap:not(.head)) {
    grid-column: 1 / -1;
  }
  [part~='key'] {
    width: auto;
    flex: 1;
    max-width: 20em;
  }
  [part~='add'],
  [part~='example'] {
    justify-self: start;
    min-height: 26px;
    padding: 0 0.65em;
    font-size: 0.9em;
  }
  [part~='add'] {
    border-style: dashed;
    color: var(--_link);
  }
  [part~='field-error'] {
    color: var(--_danger);
    font-size: 0.9em;
  }
  [part~='form'] > [part~='fields']:has(> :nth-child(12)) ~ [part~='actions'] {
    position: sticky;
    bottom: 0;
    margin-inline: -4px;
    padding: 0.6em 4px;
    border-top: 1px solid var(--_border);
    background: var(--_background);
  }
  [part~='run'] {
    min-width: 5.5em;
  }
  .asking {
    flex: 1;
  }
  .asking > span {
    flex: 1 1 12em;
  }
  [part~='snippet'] {
    gap: 0;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_surface);
  }
  [part~='snippet'] > .row {
    padding: 0.35em 0.35em 0;
  }
`;
