import { html, nothing } from 'lit';
import type { Entry } from '../../store/catalogue.js';
import type { FormView } from './form.js';

const loadSnippets = () => import('./snippet-panel.js');
const loadLinks = () => import('./share-button.js');

/** The ways to take a call elsewhere: as code, and as a link. */
export class Exports {
  private showsCode = false;
  readonly choice = { language: 0 };

  constructor(private readonly view: FormView) {}

  renderButtons(entry: Entry): unknown {
    const { view } = this;
    const { host, t } = view;
    const root = host.root;
    const links =
      root &&
      host.store?.state.settings.share &&
      entry.kind === 'tool' &&
      isSecureContext &&
      host.need(loadLinks);
    const toggleCode = () => {
      this.showsCode = !this.showsCode;
      host.requestUpdate();
    };
    return html`<span class="row end">
      ${links ? links.renderShareButton(view, root, entry) : nothing}
      ${entry.kind === 'tool' && this.view.server?.config.url ? html`<button type="button" class="quiet" part="copy-as" aria-expanded=${this.showsCode} @click=${toggleCode}>${t('copyAs')}</button>` : nothing}
    </span>`;
  }

  renderPanel(entry: Entry): unknown {
    const shown = this.showsCode && entry.kind === 'tool' && this.view.server?.config.url;
    return shown
      ? this.view.host.need(loadSnippets)?.renderSnippets(this.view, entry, this.choice)
      : nothing;
  }
}
