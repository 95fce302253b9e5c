import { html, type PropertyDeclarations } from 'lit';
import { formStrings } from '../../locales/en/form.js';
import { snippetsFor } from '../../reference/snippets/index.js';
import { isMistyped, type FormModel } from '../../schema/draft/form-model.js';
import type { Entry } from '../../store/catalogue.js';
import type { ServerState } from '../../store/connection/state.js';
import { describeCall } from '../../store/describe-call.js';
import { LocalizeController } from '../controllers/localize.js';
import { StoreController } from '../controllers/store.js';
import { define, InternalElement } from '../element.js';
import { codeStyles } from '../ui/code.js';
import { copyButton } from '../ui/copy-button.js';
import { longTextStyles } from '../ui/long-text.js';
import { renderSnippet } from '../ui/snippet.js';
import { renderTabs } from '../ui/tabs.js';

/** The call as code. It follows the form as the reader types. */
class SnippetPanel extends InternalElement {
  static override styles = [longTextStyles, codeStyles];

  static override properties: PropertyDeclarations = {
    entry: { attribute: false },
    server: { attribute: false },
    model: { attribute: false },
    language: { state: true },
  };

  declare entry: Entry;
  declare server: ServerState;
  declare model: FormModel;
  declare private language?: string;
  private readonly playground = new StoreController(this, () => []);
  private readonly localize = new LocalizeController(this, formStrings);

  protected override render(): unknown {
    const { entry, server } = this;
    const { store } = this.playground;
    const snippets = snippetsFor(server.upstream);
    const languages = Object.keys(snippets);
    const { language = languages[0] ?? '' } = this;
    const { t, describe } = this.localize.value;
    const { value, issues } = this.model.read();
    const broken = issues.find(isMistyped);
    const code =
      store && value && !broken
        ? (snippets[language]?.(describeCall(store, entry, value)) ?? '')
        : '';
    const pick = (picked: string) => (this.language = picked);
    return html`<div class="stack" part="snippet">
      <div class="row" translate="no">
        ${renderTabs(languages, language, String, pick)}
        <span class="end">${code && copyButton(() => code)}</span>
      </div>
      <pre part="text" dir="ltr" translate="no" tabindex="0" role="group" aria-label=${t('copyAs')}>
${broken ? `${broken.pointer} ${describe(broken)}` : renderSnippet(code, language)}</pre>
    </div>`;
  }
}

define({ 'mcp-internal-snippets': SnippetPanel });
