import { html, nothing } from 'lit';
import { valueAt } from '../../base/values.js';
import { watchResource } from '../../store/connection/subscriptions.js';
import type { FormContext } from './form-context.js';

/** The switch that watches a resource for changes, where its server can tell of them. */
export function renderSubscription({ t, entry, store, server, fail }: FormContext): unknown {
  const isOffered = valueAt(server?.description?.capabilities, ['resources', 'subscribe']);
  if (entry?.list !== 'resources' || !store || !isOffered) return nothing;
  const count = server?.subscriptions?.get(entry.name);
  const isWatched = count !== undefined;
  return html`<button
      type="button"
      class="quiet"
      part="subscribe"
      aria-pressed=${isWatched}
      @click=${() => watchResource(store, entry, !isWatched).catch(fail)}
    >
      ${t('subscribe')}
    </button>
    <span
      class="muted"
      part="note"
      role="status"
      .textContent=${count ? t('resourceChanged', { count }) : ''}
    ></span>`;
}
