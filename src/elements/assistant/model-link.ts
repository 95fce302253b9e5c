import { html, nothing } from 'lit';
import { assistantError } from '../../assistant/errors.js';
import { apiNamed, APIS } from '../../assistant/models/choose.js';
import type { ModelAdapter } from '../../assistant/models/types.js';
import { readSecret, writeSecret } from '../../auth/storage.js';
import { parseUrl } from '../../base/url.js';
import { assistantStrings } from '../../locales/en/assistant.js';
import type { McpAssistant } from './assistant.js';

/** The model that an assistant's attributes name, and the reader's key for it. */
export class ModelLink {
  private made?: { signature: string; adapter: ModelAdapter };

  constructor(private readonly host: McpAssistant) {}

  /** A key belongs to the one address that it was typed for. */
  get key(): string | undefined {
    return readSecret('key', `model ${this.url}`);
  }

  /** The same adapter while nothing changes, since it learns what its server can do. */
  adapter(): ModelAdapter | undefined {
    const { adapter, api, model } = this.host;
    const { url, key } = this;
    if (adapter || !(api || url)) return adapter ?? undefined;
    const { create } = apiNamed(api || 'openai');
    // A vendor's own server always wants a key, so nothing is sent there without one.
    if (!key && !this.host.url)
      return () => Promise.reject(assistantError('modelNeedsKey', { detail: '' }));
    const signature = JSON.stringify([api, url, model, key]);
    if (this.made?.signature !== signature) {
      this.made = { signature, adapter: create({ url, key, model: model || undefined }) };
    }
    return this.made.adapter;
  }

  /** `refused` is true where the server has just asked for a key. */
  render(refused: boolean, onKey: (given: boolean) => void): unknown {
    const { host, key, url } = this;
    const t = host.translator(assistantStrings);
    const target = host.adapter ? undefined : parseUrl(url);
    // The site's own proxy adds its key itself, unless it says otherwise.
    if (!target || (target.origin === location.origin && !refused && !key)) {
      return html`<span part="model">${host.model}</span>`;
    }
    const use = (value?: string) => {
      writeSecret('key', `model ${url}`, value);
      onKey(Boolean(value));
    };
    const submit = (event: Event) => {
      event.preventDefault();
      const form = event.target as HTMLFormElement;
      const value = form
        .querySelector('input')
        ?.value.trim()
        .replace(/^Bearer\s+/i, '');
      form.reset();
      if (value) use(value);
    };
    return html`<details part="model" .open=${refused || (!key && !host.url)}>
      <summary>${[host.model, target.host].filter(Boolean).join(' · ')}</summary>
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
        ${key ? html`<button type="button" part="sign-out" @click=${() => use()}>${t('assistantForgetKey')}</button>` : nothing}
      </form>
      <p>${t('assistantKeyHint', { host: target.host })}</p>
    </details>`;
  }

  private get url(): string {
    const { url, api } = this.host;
    if (url) return parseUrl(url, document.baseURI)?.href ?? url;
    return APIS.get(api?.toLowerCase() ?? '')?.url ?? '';
  }
}
