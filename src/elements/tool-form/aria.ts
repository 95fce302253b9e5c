import { nothing } from 'lit';
import type { FormNode } from '../../schema/draft/node.js';
import { idOf, type FormContext } from './form-context.js';
import { sourceNotesAt } from './source-notes.js';

/** The states that every control tells a screen reader. */
export function ariaOf(node: FormNode, form: FormContext) {
  const isInvalid = form.errors.get(node.pointer)?.length;
  const about = node.declared.get('description') ? idOf(node, 'about') : '';
  const source = sourceNotesAt(node.pointer, form).length ? idOf(node, 'source') : '';
  return {
    invalid: isInvalid ? 'true' : nothing,
    describedBy: `${isInvalid ? idOf(node, 'error') : about} ${source}`.trim() || nothing,
  };
}
