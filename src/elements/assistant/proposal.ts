import { html, type PropertyDeclarations } from 'lit';
import type { CallStep } from '../../assistant/turn.js';
import type { JsonObject } from '../../base/values.js';
import { assistantStrings } from '../../locales/en/assistant.js';
import { resultStrings } from '../../locales/en/result.js';
import { LocalizeController } from '../controllers/localize.js';
import { InternalElement } from '../element.js';
import { PARTS } from '../parts.js';

/** The second half of a double click must not answer the next call, whose buttons are in the same place. */
const ignoreSecondClick = {
  capture: true,
  handleEvent(event: MouseEvent) {
    const isAnswer = event
      .composedPath()
      .some((node) => node instanceof Element && node.matches('[part~=confirm], [part~=decline]'));
    if (!isAnswer || event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  },
};

/** A model's call in an editable form. It fires `decide` once the reader has answered. */
export class Proposal extends InternalElement {
  static override properties: PropertyDeclarations = {
    step: { attribute: false },
    name: { attribute: false },
    quoted: { attribute: false },
  };

  declare step: CallStep;
  declare name: string;
  declare quoted?: boolean;

  private readonly localize = new LocalizeController(this, {
    ...resultStrings,
    ...assistantStrings,
  });

  protected override render(): unknown {
    const { t } = this.localize;
    const { entry, args } = this.step;
    return html`<div class="stack" part="proposal" role="group" aria-labelledby="proposal">
      <p class="muted" id="proposal">${t(this.quoted ? 'assistantQuoted' : 'assistantProposal')}</p>
      <mcp-tool-form
        exportparts=${PARTS}
        .tool=${{ ...entry?.definition, name: this.name }}
        .args=${args}
        .purpose=${{ kind: 'approve', submit: (edited: JsonObject) => this.decide(edited) }}
        @click=${ignoreSecondClick}
      >
        <button type="button" part="decline" @click=${() => this.decide()}>${t('decline')}</button>
        <label class="row muted"
          ><input type="checkbox" part="allow" />${t('assistantAllow')}</label
        >
      </mcp-tool-form>
    </div>`;
  }

  private decide(args?: JsonObject): void {
    const always = this.querySelector<HTMLInputElement>('[part~=allow]')?.checked;
    this.step.decide?.(args && { args, always });
    this.dispatchEvent(new Event('decide'));
  }
}
