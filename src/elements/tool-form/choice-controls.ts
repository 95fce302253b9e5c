import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { chooseVariant, set, type Edit } from '../../schema/draft/edit.js';
import type { FormNode } from '../../schema/draft/node.js';
import { isBoolean } from '../../schema/draft/shape.js';
import type { Field, Option } from '../../schema/fields/field.js';
import { gradually } from '../ui/gradual.js';
import { ariaOf } from './aria.js';
import { idOf, spokenName, type FormContext } from './form-context.js';
import { placeholderOf, variantLabel } from './hints.js';

const OPTIONS_PER_FRAME = 500;

export const isCheckbox = ({ field, required, draft }: FormNode): boolean =>
  required && isBoolean(field) && draft.json === undefined && Boolean(draft.choice);

export function renderSelect(node: FormNode, form: FormContext): unknown {
  const { field, draft } = node;
  const { t } = form;
  const { invalid, describedBy } = ariaOf(node, form);
  const choice = draft.fixed === 'null' ? 'null' : (draft.choice ?? '');
  const options = () => {
    const hint = placeholderOf(field, t);
    const all = [{ json: '', label: t('notSet') + (hint && ` (${hint})`) }, ...field.options];
    // A choice that the schema has since dropped must stay in sight.
    if (!all.some(({ json }) => json === choice)) all.splice(1, 0, { json: choice, label: choice });
    const atOnce = Math.max(OPTIONS_PER_FRAME, all.findIndex(({ json }) => json === choice) + 1);
    return gradually(field, all, atOnce, (option) =>
      guard(
        [option, option.json === choice],
        () =>
          html`<option value=${option.json} .selected=${live(option.json === choice)}>
            ${option.label}
          </option>`,
      ),
    );
  };
  const choose = ({ target }: Event) =>
    form.edit(node, set({ choice: (target as HTMLSelectElement).value }));
  return html`<select
    class="control"
    part="input"
    translate="no"
    id=${idOf(node)}
    name=${node.pointer}
    aria-required=${node.required}
    aria-invalid=${invalid}
    aria-describedby=${describedBy}
    @change=${choose}
  >
    ${guard([field, choice, t], options)}
  </select>`;
}

export function renderCheckbox(node: FormNode, form: FormContext): unknown {
  const { invalid, describedBy } = ariaOf(node, form);
  const toggle = ({ target }: Event) =>
    form.edit(node, set({ choice: String((target as HTMLInputElement).checked) }));
  return html`<input
    part="input"
    type="checkbox"
    id=${idOf(node)}
    name=${node.pointer}
    aria-invalid=${invalid}
    aria-describedby=${describedBy}
    .checked=${live(node.draft.choice === 'true')}
    @change=${toggle}
  />`;
}

const isTicked = ({ draft, rows }: FormNode, { json }: Option) =>
  !draft.fixed && rows.some((row) => row.draft?.choice === json);

/** Ticked choices go out in the order in which they show. */
const toggleChoice =
  (toggled: Option): Edit =>
  (node) => {
    const { options } = node.field.item(0);
    const ticked = options.filter((option) => isTicked(node, option) !== (option === toggled));
    return set({ items: ticked.map(({ json }, id) => ({ id, draft: { choice: json } })) })(node);
  };

export function renderMultiSelect(node: FormNode, form: FormContext): unknown {
  const { invalid } = ariaOf(node, form);
  const box = (option: Option) =>
    html`<label class="row check" translate="no"
      ><input
        part="input"
        type="checkbox"
        name=${node.pointer}
        value=${option.json}
        aria-invalid=${invalid}
        .checked=${live(isTicked(node, option))}
        @change=${() => form.edit(node, toggleChoice(option))}
      />${option.label}</label
    >`;
  return html`<div class="row wrap" role="group" aria-label=${spokenName(node)} .style=${'gap:0'}>
    ${node.field.item(0).options.map(box)}
  </div>`;
}

/** The menu of a union's alternatives. */
export function renderVariants(node: FormNode, form: FormContext): unknown {
  const { declared, field } = node;
  if (declared.kind !== 'union') return nothing;
  const choose = ({ target }: Event) =>
    form.edit(node, chooseVariant((target as HTMLSelectElement).selectedIndex));
  const option = (variant: Field) =>
    html`<option .selected=${live(variant === field)}>${variantLabel(variant, form.t)}</option>`;
  return html`<select
    part="variant"
    translate="no"
    data-pointer=${node.pointer}
    aria-label=${form.t('variantOf', { name: spokenName(node) })}
    @change=${choose}
  >
    ${declared.variants.map(option)}
  </select>`;
}
