import type { formStrings } from '../../locales/en/form.js';
import type { schemaStrings } from '../../locales/en/schema.js';
import type { Edit } from '../../schema/draft/edit.js';
import type { FormModel } from '../../schema/draft/form-model.js';
import type { FormNode } from '../../schema/draft/node.js';
import type { Entry } from '../../store/catalogue.js';
import type { ServerState } from '../../store/connection/state.js';
import type { SourceNote } from '../../store/steps/note.js';
import type { Store } from '../../store/store.js';
import type { Localizer, Translate } from '../controllers/localize.js';
import type { Completions } from './completions.js';
import type { FieldError, FieldErrors } from './errors.js';

export type FormTexts = typeof formStrings & typeof schemaStrings;

/** What the templates of fields need from their form. */
export interface FormContext {
  readonly entry?: Entry;
  readonly store?: Store;
  readonly server?: ServerState;
  readonly model: FormModel;
  readonly localizer: Localizer<FormTexts>;
  readonly t: Translate<FormTexts>;
  readonly errors: FieldErrors;
  readonly sourceNotes?: readonly SourceNote[];
  readonly completions: Completions;
  /** The form as it was opened or filled. With another one, long lists are drawn gradually again. */
  readonly opened: FormModel;
  /** True while a field that is to get the focus may not wait for a later frame. */
  readonly drawsAll: boolean;
  readonly isCompact: boolean;
  /** True while the optional fields that are untouched stay folded away. */
  readonly foldsOptional: boolean;
  readonly fail: (error: unknown) => void;
  unfoldOptional(): void;
  edit(node: FormNode, edit: Edit): void;
  showErrors(errors: readonly FieldError[]): void;
  /** Focuses the control at a pointer, once the form is drawn. */
  focusField(pointer: string, selector?: string): void;
}

/** An id that a label can point at: pointers may hold spaces. */
export const idAt = (pointer: string, role: string): string =>
  `${role}${pointer.replace(/[\s%]/g, encodeURIComponent)}`;

export const idOf = ({ pointer }: FormNode, role = 'input'): string => idAt(pointer, role);

/** What a screen reader calls a field in the labels of its buttons. */
export const spokenName = ({ name, parent }: FormNode): string =>
  typeof name === 'number' && parent ? `${spokenName(parent)} ${name + 1}` : String(name);
