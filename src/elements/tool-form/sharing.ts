import { ContextConsumer } from '@lit/context';
import { html, nothing, type ReactiveElement } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { FormModel } from '../../schema/draft/form-model.js';
import type { Server } from '../../store/connection/server.js';
import type { Store } from '../../store/store.js';
import { rootContext } from '../context.js';
import { LazyModule } from '../controllers/lazy-module.js';
import { renderLoadFailure } from '../ui/notices.js';
import type { FormContext } from './form-context.js';

const loadSnippets = () => import('./snippet-panel.js');
const loadLinks = () => import('../playground/links/create-link.js');

interface Host extends ReactiveElement, FormContext {
  readonly store?: Store;
  readonly server?: Server;
  readonly model: FormModel;
  fail(error: unknown): void;
}

/** The ways to take a tool's call elsewhere: as code, and as a link. Each loads when it is wanted. */
export class Sharing {
  private showsCode = false;
  /** What the form held when its link was last copied. */
  private copied?: { model: FormModel; omitsSecrets: boolean };
  private readonly playground;
  private readonly snippets;
  private readonly links;

  constructor(private readonly host: Host) {
    this.playground = new ContextConsumer(host, { context: rootContext, subscribe: true });
    this.snippets = new LazyModule(host, () =>
      this.showsCode && this.hasCode ? loadSnippets : undefined,
    );
    this.links = new LazyModule(host, () =>
      this.isTool && host.store?.state.settings.share && isSecureContext ? loadLinks : undefined,
    );
  }

  private get isTool(): boolean {
    return this.host.entry?.kind === 'tool';
  }

  private get hasCode(): boolean {
    return this.isTool && Boolean(this.host.server?.config.url);
  }

  renderButtons(): unknown {
    const { host, copied } = this;
    if (!this.isTool) return nothing;
    const done = copied?.omitsSecrets ? 'copiedWithoutSecrets' : 'copied';
    const label = host.t(copied?.model === host.model ? done : 'copyLink');
    const share = () => this.copyLink().catch((error: unknown) => host.fail(error));
    const toggleCode = () => {
      this.showsCode = !this.showsCode;
      host.requestUpdate();
    };
    const linkButton = html`<button type="button" class="quiet" part="share" @click=${share}>
      ${keyed(label, html`${label}`)}
    </button>`;
    const codeButton = html`<button
      type="button"
      class="quiet"
      part="copy-as"
      aria-expanded=${this.showsCode}
      @click=${toggleCode}
    >
      ${host.t('copyAs')}
    </button>`;
    return html`<span class="row end">
      ${this.links.value ? linkButton : nothing} ${this.hasCode ? codeButton : nothing}
    </span>`;
  }

  renderPanel(): unknown {
    const { localizer, entry, server, model } = this.host;
    return [
      renderLoadFailure(localizer, this.links.failed ? this.links : this.snippets),
      this.snippets.value
        ? html`<mcp-internal-snippets
            .entry=${entry}
            .server=${server}
            .serverState=${server?.state}
            .model=${model}
          ></mcp-internal-snippets>`
        : nothing,
    ];
  }

  private async copyLink(): Promise<void> {
    const { host, links, playground } = this;
    const { model, store, entry } = host;
    const { value, issues } = model.read();
    // A link may leave required fields to its reader, but not carry text that has no value.
    const broken = issues.filter(({ code }) => code !== 'required');
    host.showErrors(broken);
    if (broken.length || !value || !store || !entry || !links.value || !playground.value) return;
    const { href, omitsSecrets } = links.value.createLink(playground.value, store, entry, value);
    await navigator.clipboard.writeText(href);
    this.copied = { model, omitsSecrets };
    host.requestUpdate();
  }
}
