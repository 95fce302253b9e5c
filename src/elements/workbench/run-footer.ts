import { html, nothing, type PropertyDeclarations } from 'lit';
import { toError } from '../../base/errors.js';
import { stringifyJson } from '../../base/json.js';
import { workbenchStrings } from '../../locales/en/workbench.js';
import type { OutputLine } from '../../protocol/serve/messages.js';
import { exampleOf } from '../../store/run-as-example.js';
import type { Run } from '../../store/run.js';
import type { ServeLink } from '../../store/serve/link.js';
import { outputOf } from '../../store/serve/loop.js';
import { LocalizeController } from '../controllers/localize.js';
import { StoreController } from '../controllers/store.js';
import { define, InternalElement } from '../element.js';
import { copyButton } from '../ui/copy-button.js';
import { renderError, renderNote } from '../ui/notices.js';
import { LinkController } from './link-controller.js';
import { outputStyles, renderOutput, textOf } from './output.js';

/** What the server wrote during a run, and the button that keeps the run as an example. */
class RunFooter extends InternalElement {
  static override styles = outputStyles;

  static override properties: PropertyDeclarations = {
    run: { attribute: false },
    link: { attribute: false },
    saving: { state: true },
  };

  declare run: Run;
  declare link: ServeLink;
  /** Empty while it is under way. */
  declare private saving?: { outcome?: string; error?: Error };
  private readonly playground = new StoreController(this, () => []);
  private readonly localize = new LocalizeController(this, workbenchStrings);

  constructor() {
    super();
    new LinkController(this);
  }

  protected override render(): unknown {
    const { lines, setup } = this.link.state;
    const canSave = setup?.examples && this.run.state === 'done' && !this.run.lacksArguments;
    const own = outputOf(this.run, lines);
    return [own.length ? this.renderLines(own) : nothing, canSave ? this.renderSave() : nothing];
  }

  private renderLines(lines: OutputLine[]): unknown {
    const { t } = this.localize;
    return html`<div class="stack stderr">
      <div class="row">
        <strong class="muted">${t('callOutput')}</strong>
        <span class="end">${copyButton(() => textOf(lines))}</span>
      </div>
      ${renderOutput(lines, t('callOutput'))}
      ${lines.some(({ calls }) => calls.length > 1) ? renderNote(t('outputShared')) : nothing}
    </div>`;
  }

  private renderSave(): unknown {
    const { outcome, error } = this.saving ?? {};
    const isSpent = Boolean(this.saving && !error);
    return html`<div class="row wrap">
        <button type="button" aria-disabled=${isSpent} @click=${() => isSpent || this.save()}>
          ${this.localize.t('saveExample')}
        </button>
        <span class="muted" role="status">${outcome}</span>
      </div>
      ${renderError(this.localize.value, error)}`;
  }

  private async save(): Promise<void> {
    const { run, link } = this;
    this.saving = {};
    try {
      const example = exampleOf(run, this.playground.store);
      this.saving = { outcome: await link.post('/examples', stringifyJson(example)) };
    } catch (error) {
      this.saving = { error: toError(error) };
    }
  }
}

define({ 'mcp-internal-run-footer': RunFooter });
