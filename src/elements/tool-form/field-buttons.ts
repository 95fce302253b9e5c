import { html, nothing } from 'lit';
import { pointerTo } from '../../base/values.js';
import { changeRows, clear, set, type Edit } from '../../schema/draft/edit.js';
import type { FormNode } from '../../schema/draft/node.js';
import { isSet } from '../../schema/draft/read.js';
import { icon, iconButton, ICONS } from '../ui/buttons.js';
import { spokenName, type FormContext } from './form-context.js';

export const EMPTY: Partial<Record<string, string>> = { string: '""', array: '[]', object: '{}' };

/** Longer text is too much to delete by hand. */
const CLEARABLE_LENGTH = 200;

export const renderAddButton = (node: FormNode, label: string, onClick: () => void): unknown =>
  html`<button
    type="button"
    part="add"
    data-pointer=${node.pointer}
    aria-description=${spokenName(node) || nothing}
    @click=${onClick}
  >
    ${icon(ICONS.add)}${label}
  </button>`;

/** The buttons for empty, `null` and not set. */
export function renderStateButtons(node: FormNode, form: FormContext): unknown {
  const { declared, field, draft, required } = node;
  const { t } = form;
  const name = spokenName(node);
  const button = (part: string, text: string, label: string, edit: Edit, pressed?: boolean) => {
    const act = () => {
      form.edit(node, edit);
      form.focusField(node.pointer);
    };
    return html`<button
      type="button"
      class="quiet ${edit === clear ? '' : 'mono'}"
      part=${part}
      translate="no"
      title=${label}
      aria-label=${label}
      aria-pressed=${pressed ?? nothing}
      @click=${act}
    >
      ${text}
    </button>`;
  };
  const hasValue = isSet(node);
  const isObject = field.kind === 'object';
  const isNull = draft.fixed === 'null';
  // A required object with nothing entered is {} already.
  const isEmptyAlready = isObject && required && !field.extensible && !node.isFolded;
  const empty = !hasValue && !isEmptyAlready && EMPTY[field.kind];
  const offersNull = declared.nullable && declared.kind !== 'choice';
  const offersClear =
    Boolean(draft.fixed) ||
    (draft.json !== undefined && field.kind !== 'json') ||
    (isObject && draft.open && !required) ||
    (hasValue && !node.row && (node.hasParts || (draft.text?.length ?? 0) > CLEARABLE_LENGTH));
  const setEmpty = set({ fixed: 'empty', json: undefined });
  // Pressed again, it uncovers what was there.
  const toggleNull = set(isNull ? {} : { fixed: 'null' });
  return [
    empty ? button('set-empty', empty, t('setEmpty', { name }), setEmpty) : nothing,
    offersNull ? button('set-null', 'null', t('setNull', { name }), toggleNull, isNull) : nothing,
    offersClear ? button('clear', t('clear'), t('clearField', { name }), clear) : nothing,
  ];
}

export function renderRowButtons(node: FormNode, form: FormContext): unknown {
  const { parent, row } = node;
  if (!parent || !row) return nothing;
  const { t } = form;
  const name = spokenName(node);
  const remove = () => {
    form.edit(
      parent,
      changeRows((rows) => rows.filter(({ id }) => id !== row.id)),
    );
    form.focusField(parent.pointer, `[part~=add][data-pointer="${CSS.escape(parent.pointer)}"]`);
  };
  const removeButton = iconButton('remove', ICONS.remove, t('removeRow', { name }), remove);
  if (typeof node.name !== 'number') return removeButton;
  const index = node.name - parent.field.tupleLength;
  const move = (step: number) => () => {
    form.edit(
      parent,
      changeRows((rows) => rows.toSpliced(index, 1).toSpliced(index + step, 0, rows[index] ?? row)),
    );
    form.focusField(
      pointerTo(parent.pointer, +node.name + step),
      `[part~=move]:nth-last-child(${step < 0 ? 3 : 2}):enabled`,
    );
  };
  return [
    iconButton('move', ICONS.up, t('moveUp', { name }), move(-1), !index),
    iconButton('move', ICONS.down, t('moveDown', { name }), move(1), !parent.rows[index + 1]),
    removeButton,
  ];
}
