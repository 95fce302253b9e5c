import { html, nothing } from 'lit';
import { asArray, asObject, asText, valueAt } from '../../base/values.js';
import { formStrings } from '../../locales/en/form.js';
import type { Entry } from '../../store/catalogue.js';
import type { FormView } from './form.js';

export { Completions } from './completions.js';

export function renderExamples(view: FormView, entry: Entry, given: unknown): unknown {
  const examples = asArray(given).map(asObject);
  if (!examples.length) return nothing;
  return html`<div class="row wrap" role="group" aria-label=${view.t('examples')}>
    <span class="muted" part="label">${view.t('examples')}</span>
    ${examples.map((example, index) => html`<button type="button" part="example" @click=${() => view.host.store?.fill(asObject(example.arguments), entry)}>${asText(example.title) || view.host.translator(formStrings)('example', { number: index + 1 })}</button>`)}
  </div>`;
}

export function renderSubscription(view: FormView, { list, name }: Entry): unknown {
  const { connection, state } = view.server ?? {};
  if (list !== 'resources' || !valueAt(state?.server?.capabilities, ['resources', 'subscribe']))
    return nothing;
  const count = state?.subscriptions?.get(name);
  const toggle = () =>
    connection
      ?.watchResource(name, count === undefined)
      .catch((error: unknown) => view.fail(error));
  return html`<button
      type="button"
      class="quiet"
      part="subscribe"
      aria-pressed=${count !== undefined}
      @click=${toggle}
    >
      ${view.host.translator(formStrings)('subscribe')}
    </button>
    <span class="muted" part="note" role="status"
      >${count ? view.host.translator(formStrings)('resourceChanged', { count }) : ''}</span
    >`;
}
