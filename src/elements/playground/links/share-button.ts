import { ContextConsumer } from '@lit/context';
import { html, type PropertyDeclarations } from 'lit';
import { formStrings } from '../../../locales/en/form.js';
import { isMistyped, type FormModel } from '../../../schema/draft/form-model.js';
import { rootContext } from '../../context.js';
import { LocalizeController } from '../../controllers/localize.js';
import { define, InternalElement } from '../../element.js';
import type { FormContext } from '../../tool-form/form-context.js';
import { createLink } from './create-link.js';

/** Copies a link that opens the form as it stands. */
class ShareButton extends InternalElement {
  static override properties: PropertyDeclarations = {
    form: { attribute: false },
    model: { attribute: false },
    copied: { state: true },
  };

  declare form: FormContext;
  declare model: FormModel;
  /** What the form held when its link was last copied. */
  declare private copied?: { model: FormModel; omitsSecrets: boolean };
  private readonly playground = new ContextConsumer(this, {
    context: rootContext,
    subscribe: true,
  });
  private readonly localize = new LocalizeController(this, formStrings);

  protected override render(): unknown {
    const { copied, model, form } = this;
    const done = copied?.omitsSecrets ? 'copiedWithoutSecrets' : 'copied';
    const label = this.localize.t(copied?.model === model ? done : 'copyLink');
    const share = () => this.copyLink().catch(form.fail);
    return html`<button type="button" class="quiet" part="share" @click=${share}>
      <span .textContent=${label}></span>
    </button>`;
  }

  private async copyLink(): Promise<void> {
    const { form, playground } = this;
    const { model, store, entry } = form;
    const { value, issues } = model.read();
    // A link may leave required fields to its reader, but not carry text that has no value.
    const broken = issues.filter(isMistyped);
    form.showErrors(broken);
    if (broken.length || !value || !store || !entry || !playground.value) return;
    const { href, omitsSecrets } = createLink(playground.value, store, entry, value);
    await navigator.clipboard.writeText(href);
    this.copied = { model, omitsSecrets };
  }
}

define({ 'mcp-internal-share-button': ShareButton });
