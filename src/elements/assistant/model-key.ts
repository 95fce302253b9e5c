import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import { parseUrl } from '../../base/url.js';
import { assistantStrings } from '../../locales/en/assistant.js';
import { LocalizeController } from '../controllers/localize.js';
import { InternalElement } from '../element.js';
import { onTextSubmit } from '../ui/forms.js';
import { readKey, writeKey } from './settings.js';
import { chatStyles } from './styles.js';

/** Names the model, and takes the reader's key for it. It fires `key-change`, with a `detail` of true for a new key. */
export class ModelKey extends InternalElement {
  static override styles = chatStyles;

  static override properties: PropertyDeclarations = {
    url: { attribute: false },
    model: { attribute: false },
    refused: { attribute: false },
    required: { attribute: false },
    hasKey: { state: true },
  };

  declare url: string;
  declare model?: string;
  /** True where the server has just asked for a key. */
  declare refused: boolean;
  /** True where the server is known to want one. */
  declare required: boolean;
  declare private hasKey: boolean;

  private readonly localize = new LocalizeController(this, assistantStrings);

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('hasKey')) this.hasKey = Boolean(readKey(this.url));
  }

  protected override render(): unknown {
    const { model, refused, hasKey } = this;
    const { t } = this.localize;
    const target = parseUrl(this.url);
    // The site's own proxy adds its key itself, unless it says otherwise.
    if (!target || (target.origin === location.origin && !refused && !hasKey))
      return html`<span part="model">${model}</span>`;
    const submit = onTextSubmit((text, form) => {
      form.reset();
      this.use(text.replace(/^Bearer\s+/i, ''));
    });
    const forget = html`<button type="button" part="sign-out" @click=${() => this.use()}>
      ${t('assistantForgetKey')}
    </button>`;
    return html`<details part="model" .open=${refused || (this.required && !hasKey)}>
      <summary translate="no">${[model, target.host].filter(Boolean).join(' · ')}</summary>
      <form class="row wrap" @submit=${submit}>
        <input
          class="control"
          part="api-key"
          type="password"
          autocomplete="off"
          aria-label=${t('assistantKey')}
          placeholder=${t('assistantKey')}
        />
        <button part="button">${t('assistantUseKey')}</button>
        ${hasKey ? forget : nothing}
      </form>
      <p>${t('assistantKeyHint', { host: target.host })}</p>
    </details>`;
  }

  private use(key?: string): void {
    writeKey(this.url, key);
    this.hasKey = Boolean(key);
    this.dispatchEvent(new CustomEvent('key-change', { detail: this.hasKey }));
  }
}
