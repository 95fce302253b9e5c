import { html } from 'lit';
import type { Entry } from '../../store/catalogue.js';
import { createLink } from '../playground/share-link.js';
import type { FormView } from './form.js';

/** The edit count of each form when its link was last copied. */
const copiedAt = new WeakMap<FormView, number>();

export function renderShareButton(view: FormView, root: Element, entry: Entry): unknown {
  const share = async () => {
    const { value, issues } = view.model.read();
    // A link may leave required fields to its reader, but not carry text that has no value.
    const broken = issues.filter(({ code }) => code !== 'required');
    view.showIssues(broken);
    if (!value || broken.length) return;
    await navigator.clipboard.writeText(createLink(root, entry, value));
    copiedAt.set(view, view.edits);
    view.host.requestUpdate();
  };
  return html`<button
    type="button"
    class="quiet"
    part="share"
    @click=${() => share().catch((error: unknown) => view.fail(error))}
  >
    ${view.t(copiedAt.get(view) === view.edits ? 'copied' : 'copyLink')}
  </button>`;
}
