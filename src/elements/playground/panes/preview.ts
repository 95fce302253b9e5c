import { css, html, nothing, type PropertyDeclarations } from 'lit';
import { sleep } from '../../../base/async.js';
import { stringifyJson } from '../../../base/json.js';
import type { JsonObject } from '../../../base/values.js';
import { formStrings } from '../../../locales/en/form.js';
import { inputSchemaOf } from '../../../reference/input-schema.js';
import { requestOf } from '../../../reference/request.js';
import { sampleArguments } from '../../../reference/samples/sample.js';
import { snippetNames } from '../../../reference/snippets/language.js';
import { argumentsOf } from '../../../schema/draft/form-model.js';
import type { Entry } from '../../../store/catalogue.js';
import { describeCall, withPlaceholders } from '../../../store/describe-call.js';
import { recordedExamples } from '../../../store/examples.js';
import { serverOf } from '../../../store/state.js';
import type { Store } from '../../../store/store.js';
import { LazyModule } from '../../controllers/lazy-module.js';
import { LocalizeController } from '../../controllers/localize.js';
import { StoreController } from '../../controllers/store.js';
import { define, InternalElement } from '../../element.js';
import { hasSnippets } from '../../tool-form/sharing.js';
import { loadReference } from '../../tool-reference/load.js';
import { codeStyles } from '../../ui/code.js';
import { copyButton } from '../../ui/copy-button.js';
import { renderLoadFailure } from '../../ui/notices.js';
import { renderSnippet } from '../../ui/snippet.js';
import type { View } from '../view.js';

const loadTemplates = () => import('../../../reference/uri-template.js');
const loadSnippets = () => import('../../../reference/snippets/index.js');

const styles = css`
  [part~='request'] {
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_background);
  }
  [part~='request'] > .row {
    padding: 0.3em 0.3em 0.3em 0.9em;
    border-bottom: 1px solid var(--_border);
  }
  [part~='request'] strong {
    flex: none;
    font-weight: 600;
  }
  [part~='request'] .badge {
    flex: initial;
  }
  [part~='request'] select {
    min-height: 24px;
    border: 0;
    background: var(--_background);
  }
  [part~='request'] pre {
    max-height: 30em;
    padding: 0.8em 1em;
    overflow: auto;
    font-size: 0.85em;
    line-height: 1.55;
    outline-offset: -2px;
  }
  .nothing-yet {
    padding: 1.5em 1em;
    border: 1px dashed var(--_border);
    border-radius: var(--_radius);
    text-align: center;
  }
`;

/** The selection's request as code, and what it returns. */
class Preview extends InternalElement {
  static override styles = [styles, codeStyles];
  static override properties: PropertyDeclarations = {
    view: {},
    isShown: { attribute: false },
    language: { state: true },
  };

  declare view: View;
  declare isShown: boolean;
  declare private language?: string;
  /** The entry whose request is on show. */
  private drawnKey?: string;
  private readonly playground = new StoreController(this, ({ selected, servers, drafts }) => [
    selected,
    servers,
    selected && drafts.get(selected.key),
  ]);
  private readonly localize = new LocalizeController(this, formStrings);
  private readonly snippets = new LazyModule(this, () =>
    this.language && this.language !== 'JSON' ? loadSnippets : undefined,
  );
  private readonly templates = new LazyModule(this, () =>
    this.playground.state?.selected?.list === 'resourceTemplates' ? loadTemplates : undefined,
  );
  private readonly reference = new LazyModule(this, () =>
    this.knowsReturns ? loadReference : undefined,
  );

  /** The reference says it too, where that is in view. */
  private get knowsReturns(): boolean {
    const { state } = this.playground;
    const entry = this.view === 'try' && state?.selected;
    return Boolean(
      entry && (entry.definition.outputSchema ?? recordedExamples(state, entry).length),
    );
  }

  /** What is typed shows in its own field first. Another entry's request comes with its form. */
  protected override async scheduleUpdate(): Promise<unknown> {
    if (this.drawnKey === this.playground.state?.selected?.key) await sleep(0);
    return super.scheduleUpdate();
  }

  protected override updated(): void {
    this.drawnKey = this.playground.state?.selected?.key;
  }

  /** Behind a result it keeps its language, and costs a keystroke nothing. */
  protected override shouldUpdate(): boolean {
    return this.isShown;
  }

  protected override render(): unknown {
    const { store, state } = this.playground;
    const entry = state?.selected;
    if (!store || !entry) return nothing;
    if (this.reference.value)
      return [
        this.renderRequest(store, entry),
        html`<mcp-internal-returns .entry=${entry}></mcp-internal-returns>`,
      ];
    const showsHint = this.view === 'try' && !this.knowsReturns;
    return [
      this.renderRequest(store, entry),
      showsHint ? html`<p class="muted nothing-yet">${this.localize.t('answerHint')}</p>` : nothing,
    ];
  }

  private asJson({ list, name }: Entry, args: JsonObject): string {
    const uri = this.templates.value?.expandTemplate(name, args);
    return stringifyJson(requestOf(list, name, args, uri), 2);
  }

  private renderRequest(store: Store, entry: Entry): unknown {
    const { t } = this.localize;
    const server = serverOf(store.state, entry);
    const offersCode = hasSnippets(entry, server);
    const languages = ['JSON', ...(offersCode ? snippetNames(server?.upstream) : [])];
    const language = (offersCode && this.language) || 'JSON';
    const schema = inputSchemaOf(entry);
    const draft = store.state.drafts.get(entry.key);
    const args = draft ? argumentsOf(schema, draft) : sampleArguments(schema);
    const isSample = !draft && Object.keys(args ?? {}).length > 0;
    const write = this.snippets.value?.snippetsFor(server?.upstream)[language];
    const code =
      args &&
      (language === 'JSON'
        ? this.asJson(entry, withPlaceholders(store, entry, args))
        : write?.(describeCall(store, entry, args)));
    const pick = ({ target }: Event) =>
      (this.language = languages[(target as HTMLSelectElement).selectedIndex]);
    return html`<div part="request">
      <div class="row">
        <strong>${t('request')}</strong>
        ${isSample ? html`<span class="badge clip" part="badge">${t('sampleValues')}</span>` : nothing}
        <select class="end muted" translate="no" aria-label=${t('codeLanguage')} @change=${pick}>
          ${languages.map((name) => html`<option .selected=${name === language}>${name}</option>`)}
        </select>
        ${code && copyButton(() => code)}
      </div>
      <pre dir="ltr" translate="no" tabindex="0" role="group" aria-label=${t('request')}>
${args ? renderSnippet(code ?? '', language) : t('requestIncomplete')}</pre>
      ${renderLoadFailure(this.localize.value, this.templates.failed ? this.templates : this.snippets)}
    </div>`;
  }
}

define({ 'mcp-internal-preview': Preview });
