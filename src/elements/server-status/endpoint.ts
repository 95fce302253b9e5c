import { html } from 'lit';
import { maskUrl } from '../../base/secrets.js';
import { parseUrl } from '../../base/url.js';
import type { Store } from '../../store/store.js';
import type { Localizer } from '../controllers/localize.js';
import { onTextSubmit } from '../ui/forms.js';

/** People leave out the scheme, as they do in an address bar. */
function withScheme(text: string): string {
  if (/^(\w+:\/\/|\/)/.test(text)) return text;
  return (/^(localhost|127\.|\[::1\])/.test(text) ? 'http://' : 'https://') + text;
}

/** For `editable-endpoint`: where the reader types another server's URL. */
export function renderEndpoint({ t }: Localizer, store: Store): unknown {
  const { typedEndpoint, settings } = store.state;
  const current = typedEndpoint ?? settings.servers[0]?.config.url ?? '';
  const use = (text: string) =>
    store.useEndpoint(
      text === maskUrl(current)
        ? current
        : (parseUrl(withScheme(text), document.baseURI)?.href ?? text),
    );
  return html`<form class="row details" @submit=${onTextSubmit(use)}>
    <input
      class="control mono"
      part="endpoint"
      dir="ltr"
      inputmode="url"
      spellcheck="false"
      aria-label=${t('endpoint')}
      placeholder="https://example.com/mcp"
      .value=${maskUrl(current)}
    />
    <button part="button">${t('connect')}</button>
  </form>`;
}
