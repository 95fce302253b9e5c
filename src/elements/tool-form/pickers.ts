import { html } from 'lit';
import { formStrings } from '../../locales/en/form.js';
import type { Slot } from '../../schema/draft/slot.js';
import { iconButton, ICONS } from '../ui/buttons.js';
import { spokenName, type FormContext } from './form-context.js';

// As base64 it grows by a third, and must still fit in one message.
const LARGEST_FILE = 32 * 2 ** 20;
const DATE_INPUTS = new Map([
  ['date', 'date'],
  ['date-time', 'datetime-local'],
  ['time', 'time'],
]);

/** RFC 3339 wants seconds and a zone, and a native picker gives neither. The zone is the reader's. */
function withZone(picked: string, format: string): string {
  if (format === 'date') return picked;
  const minutes = -(format === 'time' ? new Date() : new Date(picked)).getTimezoneOffset();
  const zone = new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16);
  return (
    picked.replace(/(^|T)\d\d:\d\d$/, '$&:00') + (minutes ? (minutes < 0 ? '-' : '+') + zone : 'Z')
  );
}

const openNeighbour = ({ currentTarget }: Event) =>
  ((currentTarget as Element).nextElementSibling as HTMLInputElement).showPicker();

/** The calendar, colour or file picker beside a string's text box. The text stays the value. */
export function renderPicker(slot: Slot, form: FormContext): unknown {
  const { field, draft } = slot;
  const format = field.text('format');
  const name = spokenName(slot);
  const t = form.host.translator(formStrings);
  const write = (text: string) => form.edit(slot, { text, fixed: text ? undefined : 'empty' });
  const hiddenInput = (type: string, onChange: (input: HTMLInputElement) => void) =>
    html`<input
      class="unseen"
      type=${type}
      tabindex="-1"
      aria-hidden="true"
      accept=${field.text('contentMediaType')}
      @change=${({ target }: Event) => onChange(target as HTMLInputElement)}
    />`;

  const dateInput = DATE_INPUTS.get(format);
  if (dateInput) {
    return [
      iconButton('picker', ICONS.calendar, t('pickDate', { name }), openNeighbour),
      hiddenInput(dateInput, ({ value }) => value && write(withZone(value, format))),
    ];
  }
  if (/colou?r$/.test(format)) {
    const color = /^#[\da-f]{6}$/i.exec(draft.text ?? '')?.[0] ?? '#888888';
    return html`<input
      part="picker"
      type="color"
      aria-label=${t('pickColor', { name })}
      .value=${color}
      @input=${({ target }: Event) => write((target as HTMLInputElement).value)}
    />`;
  }
  const readFile = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    input.value = '';
    if (!file) return;
    if (file.size > LARGEST_FILE) return form.showError(slot.pointer, t('fileTooLarge'));
    const reader = new FileReader();
    reader.onload = () => write((reader.result as string).split('base64,')[1] ?? '');
    reader.onerror = () => form.showError(slot.pointer, reader.error?.message ?? '');
    reader.readAsDataURL(file);
  };
  return [
    iconButton('picker', ICONS.file, t('pickFile', { name }), openNeighbour),
    hiddenInput('file', readFile),
  ];
}
