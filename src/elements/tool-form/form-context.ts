import { coreStrings } from '../../locales/en/core.js';
import { formStrings } from '../../locales/en/form.js';
import type { Draft } from '../../schema/draft/draft.js';
import type { Slot } from '../../schema/draft/slot.js';
import type { McpElement, Translate } from '../legacy/element.js';

/** What the templates of fields need from their form. */
export interface FormContext {
  host: McpElement;
  t: Translate<typeof formStrings & typeof coreStrings>;
  /** The messages to show, by pointer. */
  errors: ReadonlyMap<string, string>;
  /** Changes whenever every field has to be drawn again. */
  epoch: number;
  /** True where no field may wait for a later frame. */
  drawAll: boolean;
  /** Changes a draft, or with no `change` puts it back to not set. */
  edit(slot: Slot, change?: Partial<Draft>): void;
  showError(pointer: string, message: string): void;
  /** Focuses the control at a pointer, once it is drawn. */
  focus(pointer: string, selector?: string): void;
  /** What the server suggests for a field. */
  completions(slot: Slot): readonly string[];
  requestCompletions(slot: Slot): void;
  /** A description, which folds if it is long. */
  describe(text: string, key: string): unknown;
}

/** An id that a label can point at: pointers may hold spaces. */
export const idOf = (slot: Slot, role = 'input'): string =>
  `${role}${slot.pointer.replace(/[\s%]/g, encodeURIComponent)}`;

/** What a screen reader calls a field in the labels of its buttons. */
export const spokenName = ({ name, parent }: Slot): string =>
  typeof name === 'number' && parent ? `${spokenName(parent)} ${name + 1}` : String(name);
