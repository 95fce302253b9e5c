import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { parseJson } from '../../base/json.js';
import { asText } from '../../base/values.js';
import { isBoolean, type Draft } from '../../schema/draft/draft.js';
import type { Slot } from '../../schema/draft/slot.js';
import type { Field } from '../../schema/fields/field.js';
import { gradually } from '../ui/gradual.js';
import { idOf, spokenName, type FormContext } from './form-context.js';
import { examplesOf, placeholderOf } from './hints.js';

const loadPickers = () => import('./pickers.js');

const MOST_SUGGESTIONS = 12;
const OPTIONS_PER_FRAME = 500;
// Laying out a file's worth of base64 would stall the page, and nobody edits it by hand.
const LONGEST_SHOWN_BASE64 = 20_000;
const INPUT_MODES: Record<string, string | undefined> = { email: 'email', uri: 'url', url: 'url' };

const isBase64 = (field: Field): boolean =>
  field.text('contentEncoding') === 'base64' || /^(byte|base64)$/.test(field.text('format'));

const valueOf = ({ target }: Event) => (target as HTMLInputElement).value;

export const isCheckbox = ({ field, required, draft }: Slot): boolean =>
  required && isBoolean(field) && draft.json === undefined && Boolean(draft.choice);

/** The states that every control tells a screen reader. */
function ariaOf(slot: Slot, form: FormContext) {
  const invalid = form.errors.has(slot.pointer);
  return {
    invalid: invalid ? 'true' : nothing,
    describedBy: invalid
      ? idOf(slot, 'error')
      : slot.declared.get('description')
        ? idOf(slot, 'about')
        : nothing,
  };
}

/** A textarea turns CRLF into LF, so give back the line ends that the value came with. */
const withLineEnds = (typed: string, before: string) =>
  before.includes('\r\n') && !/(?<!\r)\n/.test(before) ? typed.replaceAll('\n', '\r\n') : typed;

function renderText(slot: Slot, form: FormContext): unknown {
  const { field, draft, pointer } = slot;
  const isJson = draft.json !== undefined || field.kind === 'json';
  const text = (isJson ? draft.json : draft.text) ?? '';
  const { invalid, describedBy } = ariaOf(slot, form);
  const placeholder = draft.fixed
    ? draft.fixed === 'null'
      ? 'null'
      : '""'
    : placeholderOf(field, form);
  const write = (typed: string) => {
    form.edit(slot, { [isJson ? 'json' : 'text']: withLineEnds(typed, text), fixed: undefined });
    form.requestCompletions(slot);
  };
  const onInput = (event: Event) => write(valueOf(event));
  if (!isJson && (field.kind === 'number' || (field.secret && !/[\r\n]/.test(text)))) {
    // A one-line input would drop the line breaks of a pasted key file.
    const onPaste = (event: ClipboardEvent) => {
      const pasted = event.clipboardData?.getData('text') ?? '';
      const { selectionStart, selectionEnd } = event.target as HTMLInputElement;
      if (field.kind === 'number' || !/[\r\n]/.test(pasted)) return;
      event.preventDefault();
      write(text.slice(0, selectionStart ?? 0) + pasted + text.slice(selectionEnd ?? 0));
      form.focus(pointer);
    };
    return html`<input
      class="control"
      part="input"
      dir="ltr"
      autocomplete="off"
      id=${idOf(slot)}
      name=${pointer}
      type=${field.secret ? 'password' : 'text'}
      placeholder=${placeholder || nothing}
      aria-required=${slot.required}
      aria-invalid=${invalid}
      aria-describedby=${describedBy}
      .value=${live(text)}
      @input=${onInput}
      @paste=${onPaste}
    />`;
  }
  const format = isJson ? '' : field.text('format');
  const hidden = !isJson && isBase64(field) && text.length > LONGEST_SHOWN_BASE64;
  const area = html`<textarea
    class="control ${isJson ? 'mono' : field.secret ? 'masked' : ''}"
    part=${isJson ? 'input json-input' : 'input'}
    dir=${isJson ? 'ltr' : 'auto'}
    spellcheck="false"
    autocapitalize="off"
    autocomplete="off"
    id=${idOf(slot)}
    name=${pointer}
    rows=${Math.min(text.split('\n', 8).length, 8)}
    inputmode=${INPUT_MODES[format] ?? nothing}
    placeholder=${hidden ? form.t('longValue', { count: text.length.toLocaleString() }) : placeholder || nothing}
    aria-required=${slot.required}
    aria-invalid=${invalid}
    aria-describedby=${describedBy}
    ?readonly=${hidden}
    ?data-one-line=${Boolean(format) && !field.secret}
    .value=${live(hidden ? '' : text.replace(/\r\n?/g, '\n'))}
    @input=${onInput}
    @focus=${() => form.requestCompletions(slot)}
  ></textarea>`;
  const hasPicker =
    !isJson && (isBase64(field) || /^(date|date-time|time|(hex-)?colou?r)$/.test(format));
  const picker = hasPicker && form.host.need(loadPickers)?.renderPicker(slot, form);
  return [
    hasPicker ? html`<div class="row picking">${area}${picker}</div>` : area,
    isJson ? nothing : renderSuggestions(slot, form),
  ];
}

function renderSuggestions(slot: Slot, form: FormContext): unknown {
  const { field, draft } = slot;
  const listed = field.options.map(({ json }) => parseJson(json));
  const offered = [...form.completions(slot), ...listed, ...examplesOf(field)]
    .map(asText)
    .filter(Boolean);
  // A long list narrows as the reader types.
  const fitting =
    offered.length > MOST_SUGGESTIONS
      ? offered.filter((value) => value.includes(draft.text ?? ''))
      : offered;
  const chip = (text: string) =>
    html`<button
      type="button"
      part="example"
      @click=${() => form.edit(slot, { text, fixed: undefined })}
    >
      <span class="clip">${text.slice(0, 200)}</span>
    </button>`;
  return fitting.length
    ? html`<div class="row wrap" role="group" aria-label=${form.t('examples')}>
        ${fitting.slice(0, MOST_SUGGESTIONS).map(chip)}
      </div>`
    : nothing;
}

function renderSelect(slot: Slot, form: FormContext): unknown {
  const { field, draft } = slot;
  const { invalid, describedBy } = ariaOf(slot, form);
  const choice = draft.fixed === 'null' ? 'null' : (draft.choice ?? '');
  const hint = placeholderOf(field, form);
  // A choice that the schema has since dropped must stay in sight.
  const stale =
    choice && !field.options.some(({ json }) => json === choice)
      ? [{ json: choice, label: choice }]
      : [];
  const options = () => {
    const all = [
      { json: '', label: form.t('notSet') + (hint && ` (${hint})`) },
      ...stale,
      ...field.options,
    ];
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
  return html`<select
    class="control"
    part="input"
    id=${idOf(slot)}
    name=${slot.pointer}
    aria-required=${slot.required}
    aria-invalid=${invalid}
    aria-describedby=${describedBy}
    @change=${(event: Event) => form.edit(slot, { choice: valueOf(event), fixed: undefined })}
  >
    ${guard([field, choice, form.epoch], options)}
  </select>`;
}

export function renderCheckbox(slot: Slot, form: FormContext): unknown {
  const { invalid, describedBy } = ariaOf(slot, form);
  const onChange = ({ target }: Event) =>
    form.edit(slot, { choice: String((target as HTMLInputElement).checked) });
  return html`<input
    part="input"
    type="checkbox"
    id=${idOf(slot)}
    name=${slot.pointer}
    aria-invalid=${invalid}
    aria-describedby=${describedBy}
    .checked=${live(slot.draft.choice === 'true')}
    @change=${onChange}
  />`;
}

/** Whether an array of choices fits a set of checkboxes, which can neither repeat nor reorder. */
export function isMultiSelect({ field, draft }: Slot): boolean {
  const { kind, options } = field.item(0);
  if (
    kind !== 'choice' ||
    field.tupleLength ||
    draft.open ||
    options.length > 40 ||
    isBoolean(field.item(0))
  )
    return false;
  const choices = draft.items?.map(({ choice }) => choice) ?? [];
  return (
    new Set(choices).size === choices.length &&
    choices.every((choice) => options.some(({ json }) => json === choice))
  );
}

export function renderMultiSelect(slot: Slot, form: FormContext): unknown {
  const items = slot.draft.items ?? [];
  const { invalid } = ariaOf(slot, form);
  const box = ({ json, label }: { json: string; label: string }) => {
    const others = items.filter(({ choice }) => choice !== json);
    const checked = others.length < items.length;
    const next: Draft[] = checked ? others : [...items, { choice: json }];
    return html`<label class="row check"
      ><input
        part="input"
        type="checkbox"
        name=${slot.pointer}
        value=${json}
        aria-invalid=${invalid}
        .checked=${live(checked)}
        @change=${() => form.edit(slot, { items: next, fixed: undefined })}
      />${label}</label
    >`;
  };
  return html`<div class="row wrap" role="group" aria-label=${spokenName(slot)} .style=${'gap:0'}>
    ${slot.field.item(0).options.map(box)}
  </div>`;
}

/** The control of a value that has no parts. */
export const renderControl = (slot: Slot, form: FormContext): unknown =>
  slot.field.kind === 'choice' && slot.draft.json === undefined
    ? renderSelect(slot, form)
    : renderText(slot, form);
