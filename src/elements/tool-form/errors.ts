import type { ErrorData } from '../../base/errors.js';
import { pointerKeys } from '../../base/values.js';
import { ancestors } from '../../schema/draft/form-model.js';
import type { FormNode } from '../../schema/draft/node.js';
import { childrenOf } from '../../schema/draft/read.js';
import type { Localizer } from '../controllers/localize.js';

export type FieldError = ErrorData & { pointer: string };

/**
 * By the pointer of the field that shows them. Each group around such a field has a list too, if
 * only an empty one, so that a field needs drawing again just when its own list is another.
 */
export type FieldErrors = ReadonlyMap<string, readonly FieldError[]>;

/** Gives each error to the nearest field that is drawn. */
export function placeErrors(root: FormNode | undefined, all: readonly FieldError[]): FieldErrors {
  const errors = new Map<string, FieldError[]>();
  const children = new Map<FormNode, Map<string, FormNode>>();
  const childOf = (node: FormNode, key: string) => {
    if (!children.has(node)) {
      const drawn = node.isMultiSelect ? [] : childrenOf(node);
      children.set(node, new Map(drawn.reverse().map((child) => [String(child.name), child])));
    }
    return children.get(node)?.get(key);
  };
  for (const error of all) {
    let node = root;
    for (const key of pointerKeys(error.pointer)) {
      const child = node && childOf(node, key);
      if (!child) break;
      node = child;
    }
    const pointer = node?.pointer ?? '';
    for (const at of [pointer, ...ancestors(pointer)]) if (!errors.has(at)) errors.set(at, []);
    errors.get(pointer)?.push(error);
  }
  return errors;
}

/** The errors that an edit at `node` leaves standing. */
export function errorsAfterEdit(errors: FieldErrors, node: FormNode): FieldErrors {
  let { pointer } = node;
  // Under a condition or a discriminator, one edit can settle the errors of other fields.
  for (let outer = node.parent; outer; outer = outer.parent) {
    const { conditions, discriminator } = outer.field;
    if (conditions.length || discriminator?.name === node.name) pointer = outer.pointer;
  }
  const kept = new Map([...errors].filter(([at]) => !`${at}/`.startsWith(`${pointer}/`)));
  for (const at of ancestors(pointer)) if (kept.has(at)) kept.set(at, []);
  return kept;
}

/** The message of the field at `at`. An error from further down says where it is. */
export const messageAt = (errors: FieldErrors, at: string, { describe }: Localizer): string =>
  (errors.get(at) ?? [])
    .map((error) => {
      const rest = error.pointer.slice(at.length);
      return (rest && `${rest}: `) + describe(error);
    })
    .join(' ');
