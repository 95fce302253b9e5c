import { html } from 'lit';

/** A row of switches, of which one is on. */
export function renderTabs<Key extends string>(
  keys: readonly Key[],
  current: Key,
  label: (key: Key) => string,
  onPick: (key: Key) => unknown,
): unknown {
  const renderTab = (key: Key) =>
    html`<button
      type="button"
      class="quiet"
      part=${key === current ? 'tab tab-selected' : 'tab'}
      aria-pressed=${key === current}
      @click=${() => onPick(key)}
    >
      ${label(key)}
    </button>`;
  return html`<div class="row wrap" part="tabs">${keys.map(renderTab)}</div>`;
}
