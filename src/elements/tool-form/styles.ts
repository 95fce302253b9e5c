import { css } from 'lit';

export const formStyles = css`
  [part~='form'] {
    display: flex;
    flex-direction: column;
    container-type: inline-size;
    gap: calc(var(--_space) * 0.75);
  }
  .toolbar > [part~='tabs'] {
    margin-inline-start: auto;
  }
  .toolbar:not(:has(> *)),
  [part~='fields']:not(:has(> *)) {
    display: none;
  }
  [part~='header'] {
    gap: 0.3em;
  }
  [part~='title'] {
    font-size: 1.2em;
    font-weight: 600;
  }
  [part~='description'] {
    color: var(--_muted);
  }
  [part~='field'] [part~='description'] {
    font-size: 0.9em;
  }
  [part~='field'] {
    gap: 0.2em 0.9em;
    padding-block: calc(var(--_space) * 0.5);
    border-top: 1px solid color-mix(in srgb, var(--_border) 70%, transparent);
  }
  [part~='field'] [part~='field']:is(.inline-row, :first-child) {
    padding-block: 0.2em;
    border: 0;
  }
  @container (min-width: 380px) {
    .pair {
      grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
      align-items: start;
    }
    .pair > .head {
      min-height: 2.3em;
    }
    .pair > :nth-child(n + 3),
    .pair .long {
      grid-column: 1 / -1;
    }
    .pair > [part~='field-error'] {
      grid-column: 2;
    }
  }
  /* With :nth-child(), each row that is added would restyle all the others. */
  .far {
    content-visibility: auto;
    contain-intrinsic-size: auto 4em;
    overflow-clip-margin: 4px;
  }
  .head {
    gap: 0 0.5em;
    min-height: 24px;
  }
  [part~='label'] {
    font-weight: 600;
  }
  label[part~='label'] {
    font-family: var(--_mono);
    font-size: 0.93em;
  }
  [part~='hint'] {
    font-size: 0.85em;
  }
  [part~='required'] {
    color: var(--_warning);
    font-size: 0.85em;
    font-weight: 600;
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
  textarea.control:not(:focus) {
    resize: none;
  }
  select.control {
    text-overflow: ellipsis;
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
    padding-inline-start: min(var(--_space), 3%);
    border-inline-start: 1px solid var(--_border);
  }
  .inline-row {
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }
  .inline-row > .head {
    grid-area: 1 / 2;
  }
  .inline-row > :is([part~='field-error'], .wrap:not(.head)) {
    grid-column: 1 / -1;
  }
  [part~='key'] {
    width: auto;
    flex: 1;
    max-width: 20em;
  }
  [part~='add'],
  [part~='sample'],
  [part~='example'] {
    align-self: start;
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
  /* A control that takes the focus must not end up behind the buttons. */
  [part~='fields'] * {
    scroll-margin-bottom: calc(var(--_dock, 0px) + 4em);
  }
  [part~='actions'] {
    position: sticky;
    bottom: var(--_dock, 0px);
    z-index: 1;
    margin: -0.6em -4px;
    padding: 0.6em 4px;
    background: var(--_background);
  }
  [part~='fields']:has(> *) ~ [part~='actions'] {
    border-top: 1px solid var(--_border);
  }
  .compact {
    flex-flow: row wrap;
    gap: 0.3em 1em;
    align-items: end;
  }
  .compact > *,
  .compact > [part~='actions']:has(.asking) {
    flex: 100%;
    min-width: 0;
  }
  .compact > [part~='fields']:has(+ [part~='actions']) {
    flex: 999 1 22em;
  }
  .compact > [part~='actions'] {
    flex: auto;
    justify-content: end;
  }
  .compact [part~='title'] {
    font-family: var(--_mono);
    font-size: 1em;
  }
  .compact [part~='field'] {
    padding-block: 0.15em;
    border: 0;
  }
  .compact .pair {
    grid-template-columns: minmax(0, min(12em, 38%)) minmax(0, 1fr);
    align-items: start;
  }
  .compact .pair > :nth-child(n + 3) {
    grid-column: 2;
  }
  .compact .pair > .head {
    min-height: 2.1em;
  }
  .compact :is(.control, button.primary) {
    min-height: 2.1em;
    padding-block: 0.2em;
  }
  .compact .control {
    font-family: var(--_mono);
    font-size: 0.93em;
  }
  /* The prose around the box explains. A screen reader still gets each field's description. */
  .compact :is([part~='description'], [part~='more'], [part~='required']) {
    display: none;
  }
  .compact [part~='actions'][part] {
    margin-block: 0;
    padding-block: 0.15em;
    border: 0;
    background: var(--_surface);
  }
  .compact > [part~='actions'] > .end {
    margin: 0;
  }
  .compact > [part~='optional'] {
    align-self: center;
    flex: none;
    margin-inline-end: auto;
    margin-inline-start: -0.55em;
  }
  [part~='run'] {
    min-width: 5.5em;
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
