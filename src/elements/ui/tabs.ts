import { html } from 'lit';

/** A row of switches, of which one is on. */
export const renderTabs = <Key extends string>(
  keys: readonly Key[],
  current: Key,
  label: (key: Key) => string,
  onPick: (key: Key) => unknown,
): unknown =>
  html`<div class="row wrap" part="tabs">
    ${keys.map((key) => html`<button type="button" class="quiet" part=${key === current ? 'tab tab-selected' : 'tab'} aria-pressed=${key === current} @click=${() => onPick(key)}>${label(key)}</button>`)}
  </div>`;
