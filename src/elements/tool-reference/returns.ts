import { html, nothing, type PropertyDeclarations } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { outlineStrings, say, type RecordedAnswer } from '../../reference/outline/index.js';
import { returnsOf } from '../../reference/outline/returns.js';
import { recordedExamples } from '../../store/examples.js';
import { LocalizeController } from '../controllers/localize.js';
import { StoreController } from '../controllers/store.js';
import { define, InternalElement } from '../element.js';
import { codeStyles, renderCode } from '../ui/code.js';
import { renderRoot } from './parameters.js';
import { renderFold, renderSection } from './pieces.js';
import { identityOf, kindOf, type ShownEntry } from './shown-entry.js';
import { parameterStyles } from './styles.js';

/** What an entry returns. It can stand in the shadow root of any element. */
class ReturnsView extends InternalElement {
  static override styles = [parameterStyles, codeStyles];
  static override properties: PropertyDeclarations = { entry: { attribute: false } };

  declare entry?: ShownEntry;

  private readonly localize = new LocalizeController(this, outlineStrings);
  private readonly playground = new StoreController(this, ({ servers }) =>
    servers.map(({ recording }) => recording),
  );

  protected override render(): unknown {
    const { entry } = this;
    if (!entry) return nothing;
    const recorded = 'key' in entry ? recordedExamples(this.playground.state, entry) : [];
    const returns = returnsOf(kindOf(entry), entry.definition, recorded);
    if (!returns) return nothing;
    const { t } = this.localize;
    const { notes, shape, examples } = returns;
    const remark = notes.map((note) => say(note, t)).join(' ');
    const content = [
      remark ? html`<p class="remark" .textContent=${remark}></p>` : nothing,
      shape ? renderRoot(shape, t, 'output') : nothing,
      examples.map((example) => this.renderAnswer(example)),
    ];
    return keyed(identityOf(entry), renderSection('returns', t('referenceReturns'), content));
  }

  private renderAnswer({ title, request, text, isJson }: RecordedAnswer): unknown {
    return html`<div class="recorded">
      ${renderFold(
        this.localize.t('recordedAnswer'),
        title || request,
        html`<pre dir=${isJson ? 'ltr' : 'auto'} translate="no">
${isJson ? renderCode(text, 'json') : text}</pre>`,
      )}
    </div>`;
  }
}

define({ 'mcp-internal-returns': ReturnsView });
