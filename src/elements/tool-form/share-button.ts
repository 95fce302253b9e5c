import { html } from 'lit';
import type { Entry } from '../../store/catalogue.js';
import { createLink } from '../playground/links/index.js';
import type { FormView } from './form.js';

/** The edit count of each form when its link was last copied. */
const copies = new WeakMap<FormView, { edits: number; omitsSecrets: boolean }>();

export function renderShareButton(view: FormView, root: Element, entry: Entry): unknown {
  const share = async () => {
    const { value, issues } = view.model.read();
    // A link may leave required fields to its reader, but not carry text that has no value.
    const broken = issues.filter(({ code }) => code !== 'required');
    view.showIssues(broken);
    const { store } = view.host;
    if (!store || !value || broken.length) return;
    const { href, omitsSecrets } = createLink(root, store, entry, value);
    await navigator.clipboard.writeText(href);
    copies.set(view, { edits: view.edits, omitsSecrets });
    view.host.requestUpdate();
  };
  const copy = copies.get(view);
  const copied = copy?.omitsSecrets ? 'copiedWithoutSecrets' : 'copied';
  return html`<button
    type="button"
    class="quiet"
    part="share"
    @click=${() => share().catch((error: unknown) => view.fail(error))}
  >
    ${view.t(copy?.edits === view.edits ? copied : 'copyLink')}
  </button>`;
}
