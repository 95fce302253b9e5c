import { html, nothing } from 'lit';
import type { Entry } from '../../store/catalogue.js';
import type { FormView } from './form-view.js';

const loadSnippets = () => import('./snippet-panel.js');
const loadLinks = () => import('../playground/share-link.js');

/** The ways to take a call elsewhere: as code, and as a link. */
export class Exports {
  private showsCode = false;
  private copiedFor?: unknown;
  readonly choice = { language: 0 };

  constructor(private readonly view: FormView) {}

  renderButtons(entry: Entry): unknown {
    const { view } = this;
    const { host, t } = view;
    const root = host.scope?.root;
    const links = root?.share && entry.kind === 'tool' && isSecureContext && host.need(loadLinks);
    const share = async () => {
      const args = view.argumentsToExport();
      if (!args || !links) return;
      await navigator.clipboard.writeText(links.createLink(root, entry, args));
      this.copiedFor = view.edits;
      host.requestUpdate();
    };
    const toggleCode = () => {
      this.showsCode = !this.showsCode;
      host.requestUpdate();
    };
    return html`<span class="row end">
      ${links ? html`<button type="button" class="quiet" part="share" @click=${() => share().catch((error: unknown) => view.fail(error))}>${t(this.copiedFor === view.edits ? 'copied' : 'copyLink')}</button>` : nothing}
      ${entry.kind === 'tool' && entry.server.spec.config.url ? html`<button type="button" class="quiet" part="copy-as" aria-expanded=${this.showsCode} @click=${toggleCode}>${t('copyAs')}</button>` : nothing}
    </span>`;
  }

  renderPanel(entry: Entry): unknown {
    const shown = this.showsCode && entry.kind === 'tool' && entry.server.spec.config.url;
    return shown
      ? this.view.host.need(loadSnippets)?.renderSnippets(this.view, entry, this.choice)
      : nothing;
  }
}
