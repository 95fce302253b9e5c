import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { parseJson } from '../../base/json.js';
import { asText } from '../../base/values.js';
import { set } from '../../schema/draft/edit.js';
import { keepLineEnds } from '../../schema/draft/line-ends.js';
import type { FormNode } from '../../schema/draft/node.js';
import { repeat } from '../ui/repeat.js';
import { ariaOf } from './aria.js';
import { idOf, type FormContext } from './form-context.js';
import { examplesOf, placeholderOf } from './hints.js';
import { isBase64, renderPicker } from './pickers.js';

const MOST_SUGGESTIONS = 12;
// Laying out a file's worth of base64 would stall the page, and nobody edits it by hand.
const LONGEST_SHOWN_BASE64 = 20_000;
const INPUT_MODES: Record<string, string | undefined> = { email: 'email', uri: 'url', url: 'url' };

/** The box for a string, a number or JSON. */
export function renderText(node: FormNode, form: FormContext): unknown {
  const { field, draft, pointer } = node;
  const isJson = draft.json !== undefined || field.kind === 'json';
  const covered = (isJson ? draft.json : draft.text) ?? '';
  const text = draft.fixed ? '' : covered;
  const { invalid, describedBy } = ariaOf(node, form);
  const fixed = draft.fixed === 'empty' ? '""' : draft.fixed;
  const placeholder = fixed ?? placeholderOf(field, form.t);
  const write = (typed: string) => {
    form.edit(node, set({ [isJson ? 'json' : 'text']: keepLineEnds(typed, text) }));
    form.completions.request(node);
  };
  const onInput = ({ target }: Event) => write((target as HTMLInputElement).value);
  // The browser cannot undo what a button did.
  const onKey = (event: KeyboardEvent) => {
    if (text === covered || event.key !== 'z' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    form.edit(node, set({}));
  };
  if (!isJson && (field.kind === 'number' || (field.secret && !/[\r\n]/.test(text)))) {
    // A one-line input would drop the line breaks of a pasted key file.
    const onPaste = (event: ClipboardEvent) => {
      const pasted = event.clipboardData?.getData('text') ?? '';
      const { selectionStart, selectionEnd } = event.target as HTMLInputElement;
      if (field.kind === 'number' || !/[\r\n]/.test(pasted)) return;
      event.preventDefault();
      write(text.slice(0, selectionStart ?? 0) + pasted + text.slice(selectionEnd ?? 0));
      form.focusField(pointer);
    };
    return html`<input
      class="control"
      part="input"
      dir="ltr"
      autocomplete="off"
      id=${idOf(node)}
      name=${pointer}
      type=${field.secret ? 'password' : 'text'}
      placeholder=${placeholder || nothing}
      aria-required=${node.required}
      aria-invalid=${invalid}
      aria-describedby=${describedBy}
      .value=${live(text)}
      @input=${onInput}
      @keydown=${onKey}
      @paste=${onPaste}
    />`;
  }
  const format = isJson ? '' : field.text('format');
  const isHidden = !isJson && isBase64(field) && text.length > LONGEST_SHOWN_BASE64;
  const area = html`<textarea
    class="control ${isJson ? 'mono' : field.secret ? 'masked' : ''}"
    part=${isJson ? 'input json-input' : 'input'}
    dir=${isJson ? 'ltr' : 'auto'}
    translate="no"
    spellcheck="false"
    autocapitalize="off"
    autocomplete="off"
    id=${idOf(node)}
    name=${pointer}
    rows=${text.split('\n', 8).length}
    inputmode=${INPUT_MODES[format] ?? nothing}
    placeholder=${isHidden ? form.t('longValue', { count: text.length.toLocaleString() }) : placeholder || nothing}
    aria-required=${node.required}
    aria-invalid=${invalid}
    aria-describedby=${describedBy}
    ?readonly=${isHidden}
    ?data-one-line=${(Boolean(format) && !field.secret) || form.entry?.kind === 'resource'}
    .value=${live(isHidden ? '' : text.replace(/\r\n?/g, '\n'))}
    @input=${onInput}
    @keydown=${onKey}
    @focus=${() => form.completions.request(node)}
  ></textarea>`;
  if (isJson) return [area];
  const picker = renderPicker(node, form);
  return [
    picker ? html`<div class="row picking">${area}${picker}</div>` : area,
    renderSuggestions(node, text, form),
  ];
}

function renderSuggestions(node: FormNode, typed: string, form: FormContext): unknown {
  const { field } = node;
  const listed = [...field.options.map(({ json }) => parseJson(json)), ...examplesOf(field)]
    .map(asText)
    .filter(Boolean);
  // A schema's long list narrows as the reader types. A server has narrowed its own.
  const fitting =
    listed.length > MOST_SUGGESTIONS
      ? listed.filter((value) => value.toLowerCase().includes(typed.toLowerCase()))
      : listed;
  const offered = [...new Set([...(form.completions.valuesFor(node) ?? []), ...fitting])];
  const chip = (text: string) =>
    html`<button type="button" part="example" @click=${() => form.edit(node, set({ text }))}>
      <span class="clip">${text.slice(0, 200)}</span>
    </button>`;
  return offered.length
    ? html`<div class="row wrap" role="group" translate="no" aria-label=${form.t('examples')}>
        ${repeat(offered.slice(0, MOST_SUGGESTIONS), (text) => text, chip)}
      </div>`
    : nothing;
}

/** The JSON mode's one box. */
export function renderJsonMode(
  json: string,
  error: string,
  { t }: FormContext,
  write: (json: string) => void,
): unknown {
  return html`<div class="stack" part="field" data-pointer="">
    <textarea
      class="control mono"
      part="input json-input"
      name=""
      dir="ltr"
      rows="6"
      translate="no"
      spellcheck="false"
      autocapitalize="off"
      aria-label=${t('argumentsJson')}
      aria-invalid=${error ? 'true' : nothing}
      aria-describedby=${error ? 'error' : nothing}
      .value=${live(json)}
      @input=${({ target }: Event) => write((target as HTMLTextAreaElement).value)}
    ></textarea>
    ${error ? html`<p part="field-error" id="error" .textContent=${error}></p>` : nothing}
  </div>`;
}
