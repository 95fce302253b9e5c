import { nothing } from 'lit';
import type { FormNode } from '../../schema/draft/node.js';
import { idOf, type FormContext } from './form-context.js';

/** The states that every control tells a screen reader. */
export function ariaOf(node: FormNode, { errors }: FormContext) {
  const isInvalid = errors.get(node.pointer)?.length;
  const about = node.declared.get('description') ? idOf(node, 'about') : nothing;
  return {
    invalid: isInvalid ? 'true' : nothing,
    describedBy: isInvalid ? idOf(node, 'error') : about,
  };
}
