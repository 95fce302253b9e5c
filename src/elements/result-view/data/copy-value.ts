import { nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { stringifyJson } from '../../../base/json.js';
import { copyButton } from '../../ui/copy-button.js';

/** Copies a string without its quotes, and any other value as JSON. */
export const copyValueButton = (value: unknown, label: string): unknown =>
  value === undefined
    ? nothing
    : // Keyed, since a row that is reused must not say "Copied" of another value.
      keyed(
        value,
        copyButton(() => (typeof value === 'string' ? value : stringifyJson(value, 2)), {
          part: 'copy-value',
          label,
        }),
      );

/** Ctrl+C or ⌘C, unless the reader has selected some text. */
export const isCopyKey = ({ key, ctrlKey, metaKey }: KeyboardEvent): boolean =>
  key === 'c' && (ctrlKey || metaKey) && !getSelection()?.toString();

/** Presses the button of the active value, which then confirms the copy. */
export async function copyActiveValue(host: Element & { updateComplete: Promise<unknown> }) {
  await host.updateComplete;
  host.querySelector<HTMLElement>('.active [part~=copy-value]')?.click();
}
