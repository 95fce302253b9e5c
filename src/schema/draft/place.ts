import { pointerKeys } from '../../base/values.js';
import { withValueAt } from '../fields/with-value.js';
import { withRow, type Draft } from './draft.js';
import { changeRows, clear, type Edit } from './edit.js';
import { FormModel } from './form-model.js';
import { draftOf } from './from-value.js';
import type { FormNode } from './node.js';
import { childrenOf, isSet, read, shapeOf } from './read.js';

/** One argument of a form, which can be read and set while all else stays as the reader typed it. */
export class Place {
  /** The form as fields, also while it shows JSON. */
  private readonly fields: FormModel;
  /** The argument's field, or else the innermost one that would hold it. None while the JSON is broken. */
  private readonly node?: FormNode;
  /** The keys from there to the argument. */
  private readonly rest: string[];

  constructor(
    private readonly model: FormModel,
    pointer: string,
  ) {
    this.fields = model.root ? model : new FormModel(model.schema, model.asFields());
    this.rest = pointerKeys(pointer);
    let next = this.fields.root;
    while (next) {
      if (next.parent) this.rest.shift();
      this.node = next;
      next = childrenOf(next).find(({ name }) => String(name) === this.rest[0]);
    }
  }

  /** The pointer of the field on show that is nearest to it. */
  get shownAt(): string {
    const { node } = this;
    if (!node || !this.model.root) return '';
    return (node.parent?.isMultiSelect ? node.parent : node).pointer;
  }

  /** False where the schema has no such argument. */
  get exists(): boolean {
    return !this.isEmpty || Boolean(this.editFor(''));
  }

  /** True where nothing has been entered, valid or not. A default does not count. */
  get isEmpty(): boolean {
    const { node, rest } = this;
    if (!node) return false;
    if (rest.length && node.hasParts) return node.draft.fixed !== 'null';
    return !node.entered || !isSet(node);
  }

  get value(): unknown {
    const { node, rest } = this;
    return node && !rest.length && !this.isEmpty ? read(node, []).value : undefined;
  }

  /** The form's draft with this value here, unless the form has no room for it. */
  filled(value: unknown): Draft | undefined {
    return this.edited(this.editFor(value));
  }

  cleared(): Draft | undefined {
    return this.edited(this.rest.length ? undefined : clear);
  }

  private editFor(value: unknown): Edit | undefined {
    const { node, rest } = this;
    if (!node) return undefined;
    const { field, declared, parent } = node;
    const [key, ...inner] = rest;
    if (key === undefined || (parent && !isSet(node))) {
      const whole = withValueAt(undefined, rest, value, declared);
      return whole === undefined ? undefined : () => draftOf(declared, whole);
    }
    const isList = field.kind === 'array';
    const hasRoom = isList ? key === String(childrenOf(node).length) : shapeOf(node).extensible;
    if (!node.hasParts || !hasRoom) return undefined;
    const rowField = isList ? field.item(+key) : shapeOf(node).entry(key);
    const member = withValueAt(undefined, inner, value, rowField);
    if (member === undefined) return undefined;
    const row = { key: isList ? undefined : key, draft: draftOf(rowField, member) };
    return changeRows((rows) => withRow(rows, row));
  }

  private edited(edit: Edit | undefined): Draft | undefined {
    const { model, fields, node } = this;
    const draft = node && edit && fields.edited(node, edit);
    return draft && !model.root ? new FormModel(model.schema, draft).asJson() : draft;
  }
}
