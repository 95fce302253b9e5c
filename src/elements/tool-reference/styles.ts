import { css } from 'lit';

export const headerStyles = css`
  [part~='reference'] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: calc(var(--_space) * 1.6);
  }
  [part~='header'] > .row {
    gap: 0.2em 0.5em;
    align-items: baseline;
  }
  [part~='header'] [part~='title'] {
    font-size: 1.2em;
    font-weight: 620;
  }
  [part~='header'] [part~='description'] {
    max-width: 52em;
  }
`;

// These can join another element's styles, so each rule stays inside `.outline`.
export const parameterStyles = css`
  .outline [part~='section-title'] {
    padding-bottom: 0.45em;
    border-bottom: 1px solid var(--_border);
    font-size: 1.05em;
    font-weight: 620;
  }
  .outline :is([part~='parameter'], [part~='alternative'], .whole) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
    padding-block: calc(var(--_space) * 0.7);
  }
  .outline .whole:not(:has(*)) {
    display: none;
  }
  .outline [role='listitem'],
  .outline .recorded {
    border-top: 1px solid var(--_border);
  }
  .outline [role='list'] > :first-child > :first-child {
    border-top: 0;
  }
  .outline [role='listitem'] [role='list'] {
    margin-inline-start: 0.4em;
    padding-inline-start: min(1.1em, 3%);
    border-inline-start: 1px solid var(--_border);
  }
  .outline [role='listitem'] [role='listitem'] {
    padding-block: calc(var(--_space) * 0.5);
  }
  .outline [role='listitem'] [role='list'] > :last-child > :last-child {
    padding-bottom: 0.15em;
  }
  .outline .signature {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6em;
    align-items: baseline;
  }
  .outline [part~='parameter-name'] {
    font-size: 0.95em;
    font-weight: 650;
  }
  .outline [part~='alternative'] > .signature > :first-child {
    color: var(--_text);
    font-size: 0.9em;
    font-weight: 400;
  }
  .outline .alternatives {
    counter-reset: alternative;
  }
  .outline [part~='alternative'] > .signature::before {
    content: counter(alternative);
    counter-increment: alternative;
    min-width: 1.5em;
    margin-inline-end: -0.1em;
    border-radius: 1em;
    background: var(--_tint);
    color: var(--_link);
    font-size: 0.8em;
    font-weight: 600;
    line-height: 1.5;
    text-align: center;
  }
  .outline [part~='alternative'] > [role='list'] {
    margin-inline-start: 0;
    padding-inline-start: min(1.75em, 4%);
    border-inline-start: 0;
  }
  .outline :is([part~='parameter-type'], [part~='parameter-required'], .caption) {
    color: var(--_muted);
    font-size: 0.87em;
  }
  .outline[part~='parameters'] [part~='parameter-required'] {
    color: var(--_warning);
    font-weight: 550;
  }
  .outline[part~='returns'] [part~='parameter-required'],
  .outline .caption {
    font-style: italic;
  }
  .outline .badge {
    color: var(--_danger);
  }
  .outline :is([part~='description'], .rule, .remark) {
    max-width: 56em;
    color: var(--_muted);
    font-size: 0.95em;
  }
  .outline .rule {
    color: var(--_text);
  }
  .outline .remark {
    padding-block: calc(var(--_space) * 0.7);
  }
  .outline .remark:has(+ .whole:not(:has(*)) + [role='list'], + [role='list']) {
    padding-bottom: 0;
  }
  .outline :is(.values, .facts, .choice) {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    align-items: baseline;
    min-width: 0;
  }
  .outline [part~='description'] + :is(.values, .facts) {
    margin-top: 0.15em;
  }
  .outline .facts {
    column-gap: 1.2em;
  }
  .outline .values {
    color: var(--_muted);
    font-size: 0.87em;
  }
  .outline .values > span:first-child {
    margin-inline-end: 0.2em;
  }
  .outline .choice {
    flex-basis: 100%;
    column-gap: 0.6em;
  }
  .outline .choice > bdi {
    color: var(--_text);
  }
  .outline [part~='value'] {
    min-width: 0;
    padding: 0.05em 0.45em;
    border-radius: calc(var(--_radius) * 0.7);
    background: color-mix(in srgb, var(--_text) 7%, var(--_background));
    color: var(--_text);
    font-size: 0.95em;
    white-space: pre-wrap;
    direction: ltr;
    unicode-bidi: isolate;
  }
  .outline [part~='fold'] {
    display: flex;
    gap: 0.35em;
    align-items: center;
    width: fit-content;
    max-width: 100%;
    border-radius: var(--_radius);
    color: var(--_link);
    font-size: 0.87em;
    font-weight: 550;
  }
  .outline [part~='fold']::-webkit-details-marker {
    display: none;
  }
  .outline [part~='fold'] > svg {
    margin-inline-start: -0.1em;
    rotate: -90deg;
  }
  .outline [part~='fold']:dir(rtl) > svg {
    rotate: 90deg;
  }
  .outline [open] > [part~='fold'] > svg {
    rotate: none;
  }
  .outline [part~='fold'] > span:not(.clip) {
    flex: none;
  }
  .outline [part~='fold']:hover > span:not(.clip) {
    text-decoration: underline;
  }
  .outline [part~='fold'] > .clip {
    margin-inline-start: 0.3em;
    color: var(--_muted);
    font-weight: 400;
  }
  .outline [role='listitem'] [open] > [part~='fold'] > .clip {
    display: none;
  }
  .outline .recorded {
    padding-block: calc(var(--_space) * 0.4);
  }
  .outline .recorded pre {
    margin-block: 0.3em;
    padding: 0.7em 0.9em;
    border-radius: var(--_radius);
    background: var(--_surface);
  }
  @media (forced-colors: active) {
    .outline [part~='value'] {
      border: 1px solid;
    }
  }
`;
