import { ContextConsumer } from '@lit/context';
import { css, html, nothing, type PropertyDeclarations } from 'lit';
import { stepsStrings } from '../../../locales/en/steps.js';
import { placeIn } from '../../../store/steps/linked-argument.js';
import type { SourceNote } from '../../../store/steps/note.js';
import { rootContext } from '../../context.js';
import { LocalizeController } from '../../controllers/localize.js';
import { StoreController } from '../../controllers/store.js';
import { define, InternalElement } from '../../element.js';
import { findStep } from './find-step.js';

/** The page's author has to mend these. */
const MISTAKES = /^step(Bad\w+|Unknown|NoField|NoMatch|Secret)$/;
/** Running the earlier step mends these. */
const AWAITS_STEP = /^step(NotRun|Failed|Recorded)$/;

const FORM = 'mcp-tool-form';

const styles = css`
  [part~='source'] {
    font-size: 0.9em;
  }
  [part~='source-error'] {
    color: var(--_danger);
  }
  [part~='source'] > button.quiet {
    padding: 0;
    background: none;
    color: var(--_link);
    font-size: 1em;
    text-decoration: underline;
  }
`;

/** Says where the value of a field comes from, or which step has to run for it. */
class SourceNoteView extends InternalElement {
  static override styles = styles;

  static override properties: PropertyDeclarations = { note: { attribute: false } };

  declare note: SourceNote;
  private readonly playground = new StoreController(this, () => []);
  private readonly root = new ContextConsumer(this, { context: rootContext });
  private readonly localize = new LocalizeController(this, stepsStrings);

  protected override render(): unknown {
    const { at, code, argument, params, offer } = this.note;
    const { t } = this.localize;
    const isMistake = MISTAKES.test(code);
    return html`<p
      class=${isMistake ? '' : 'muted'}
      part=${isMistake ? 'source source-error' : 'source'}
    >
      ${at === argument ? nothing : html`<code dir="ltr" translate="no">${argument}</code>`}
      <span .textContent=${t(code, params)}></span>
      ${AWAITS_STEP.test(code) ? button(t('stepShow'), this.showStep) : nothing}
      ${offer === undefined ? nothing : button(t('stepUse'), this.useOffer)}
    </p>`;
  }

  private readonly showStep = () => {
    const step = this.root.value && findStep(this.root.value, this.note.params.id ?? '');
    const form = step?.querySelector(FORM) ?? step?.shadowRoot?.querySelector(FORM);
    step?.scrollIntoView({ block: 'nearest' });
    form?.focus();
  };

  private readonly useOffer = () => {
    const { store, state } = this.playground;
    const { argument, offer } = this.note;
    if (!store || !state?.selected) return;
    // The button is about to go, and the focus must not fall to the page.
    this.closest('[part~=field], form')?.querySelector<HTMLElement>('[part~=input]')?.focus();
    const draft = placeIn(store, state.selected, argument).filled(offer);
    if (draft) store.edit(state.selected, draft);
  };
}

const button = (label: string, onClick: () => void) =>
  html`<button type="button" class="quiet" part="button" @click=${onClick}>${label}</button>`;

define({ 'mcp-internal-source-note': SourceNoteView });
