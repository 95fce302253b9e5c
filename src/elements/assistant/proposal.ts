import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { createRef, ref } from 'lit/directives/ref.js';
import type { CallStep } from '../../assistant/turn.js';
import type { JsonObject } from '../../base/values.js';
import { assistantStrings } from '../../locales/en/assistant.js';
import { resultStrings } from '../../locales/en/result.js';
import type { Localizer } from '../controllers/localize.js';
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

/** A model's call in an editable form. */
export function renderProposal(
  localizer: Localizer,
  { entry, args, decide }: CallStep,
  { name, quoted, onDecide }: { name: string; quoted?: boolean; onDecide: () => void },
): unknown {
  const { t } = localizer.with({ ...resultStrings, ...assistantStrings });
  const allow = createRef<HTMLInputElement>();
  const submit = (edited?: JsonObject) => {
    decide?.(edited && { args: edited, always: allow.value?.checked });
    onDecide();
  };
  return keyed(
    decide,
    html`<div class="stack" part="proposal" role="group" aria-labelledby="proposal">
      <p class="muted" id="proposal">${t(quoted ? 'assistantQuoted' : 'assistantProposal')}</p>
      <mcp-tool-form
        exportparts=${PARTS}
        .tool=${guard([entry, name], () => ({ ...entry?.definition, name }))}
        .args=${args}
        .purpose=${{ kind: 'approve', submit }}
        @click=${ignoreSecondClick}
      >
        <button type="button" part="decline" @click=${() => submit()}>${t('decline')}</button>
        <label class="row muted"
          ><input type="checkbox" part="allow" ${ref(allow)} />${t('assistantAllow')}</label
        >
      </mcp-tool-form>
    </div>`,
  );
}
