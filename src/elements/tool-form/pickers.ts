import { html } from 'lit';
import { set } from '../../schema/draft/edit.js';
import type { FormNode } from '../../schema/draft/node.js';
import type { Field } from '../../schema/fields/field.js';
import { iconButton, ICONS } from '../ui/buttons.js';
import { spokenName, type FormContext } from './form-context.js';

// As base64 it grows by a third, and must still fit in one message.
const LARGEST_FILE = 32 * 2 ** 20;

export const isBase64 = (field: Field): boolean =>
  field.text('contentEncoding') === 'base64' || /^(byte|base64)$/.test(field.text('format'));

/** RFC 3339 wants seconds and a zone, and a native picker gives neither. The zone is the reader's. */
function withZone(picked: string, format: string): string {
  if (format === 'date') return picked;
  const minutes = -(format === 'time' ? new Date() : new Date(picked)).getTimezoneOffset();
  const zone = new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16);
  return (
    picked.replace(/(^|T)\d\d:\d\d$/, '$&:00') + (minutes ? (minutes < 0 ? '-' : '+') + zone : 'Z')
  );
}

const clickNeighbour = ({ currentTarget }: Event) =>
  ((currentTarget as Element).nextElementSibling as HTMLElement).click();

/** iOS opens a calendar only for a tap on the input, so on touch screens that lies over its button. */
const openCalendar = ({ target }: Event) => (target as Partial<HTMLInputElement>).showPicker?.();

/** The calendar, colour or file picker for a string, if it has one. The text stays the value. */
export function renderPicker(node: FormNode, form: FormContext): unknown {
  const { field, draft, pointer } = node;
  const { t } = form;
  const format = field.text('format');
  const name = spokenName(node);
  const write = (text: string) => form.edit(node, set({ text, fixed: text ? undefined : 'empty' }));
  const valueOf = ({ target }: Event) => (target as HTMLInputElement).value;

  if (/^(date|date-time|time)$/.test(format)) {
    return html`${iconButton('picker', ICONS.calendar, t('pickDate', { name }), clickNeighbour)}<input
        class="unseen calendar"
        type=${format === 'date-time' ? 'datetime-local' : format}
        tabindex="-1"
        aria-hidden="true"
        @click=${openCalendar}
        @change=${(event: Event) => valueOf(event) && write(withZone(valueOf(event), format))}
      />`;
  }
  if (/^(hex-)?colou?r$/.test(format)) {
    return html`<input
      part="picker"
      type="color"
      aria-label=${t('pickColor', { name })}
      .value=${/^#[\da-f]{6}$/i.exec(draft.text ?? '')?.[0] ?? '#888888'}
      @input=${(event: Event) => write(valueOf(event))}
    />`;
  }
  if (!isBase64(field)) return undefined;
  const fail = (message = '') => form.showErrors([{ pointer, message }]);
  const readFile = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    input.value = '';
    if (!file) return;
    if (file.size > LARGEST_FILE) return fail(t('fileTooLarge'));
    const reader = new FileReader();
    // The reader may have gone on to another tool meanwhile.
    reader.onload = () =>
      input.isConnected && write((reader.result as string).split('base64,')[1] ?? '');
    reader.onerror = () => fail(reader.error?.message);
    reader.readAsDataURL(file);
  };
  return html`${iconButton('picker', ICONS.file, t('pickFile', { name }), clickNeighbour)}<input
      type="file"
      hidden
      accept=${field.text('contentMediaType')}
      @change=${readFile}
    />`;
}
