import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { pointerTo } from '../../base/values.js';
import { seedOf, switchedVariant, type Draft } from '../../schema/draft/draft.js';
import { isSet } from '../../schema/draft/read.js';
import type { Slot } from '../../schema/draft/slot.js';
import { icon, iconButton, ICONS } from '../ui/buttons.js';
import { gradually } from '../ui/gradual.js';
import {
  isCheckbox,
  isMultiSelect,
  renderCheckbox,
  renderControl,
  renderMultiSelect,
} from './controls.js';
import { idOf, spokenName, type FormContext } from './form-context.js';
import { hintOf, ownTitle, variantLabel } from './hints.js';

/** Up to this many fields are drawn at once. More come in batches, one for each frame. */
const AT_ONCE = 100;
const BATCH = 20;
const EMPTY: Partial<Record<string, string>> = { string: '""', array: '[]', object: '{}' };

const hasParts = ({ field, draft }: Slot) =>
  draft.json === undefined && (field.kind === 'object' || field.kind === 'array');

/** The list that a slot is a removable row of. */
function rowListOf({ parent, draft, name }: Slot): 'items' | 'entries' | undefined {
  if (typeof name === 'number')
    return parent && name >= parent.field.tupleLength ? 'items' : undefined;
  return parent?.draft.entries?.includes(draft) ? 'entries' : undefined;
}

function renderList(parent: Slot, slots: Slot[], form: FormContext): unknown {
  const batch = form.drawAll || (!parent.parent && slots.length <= AT_ONCE) ? Infinity : BATCH;
  return gradually(parent.draft, slots, batch, (slot) => {
    const { draft, declared, required, name } = slot;
    // It keeps its place in the list, or the fields after it would trade controls under the caret.
    if (declared.forbidden && !required && !isSet(slot)) return nothing;
    // A keystroke redraws only the fields on its way to the root.
    const isLast = typeof name === 'number' && name === slots.length - 1;
    const inputs = [
      draft,
      draft.version,
      declared,
      required,
      slot.pointer,
      isLast,
      form.errors,
      form.epoch,
    ];
    return guard(inputs, () => renderField(slot, form));
  });
}

const addButton = (slot: Slot, label: string, onClick: () => void) =>
  html`<button
    type="button"
    part="add"
    data-pointer=${slot.pointer}
    aria-description=${spokenName(slot) || nothing}
    @click=${onClick}
  >
    ${icon(ICONS.add)}${label}
  </button>`;

/** An alphabetical order is a generator's and means nothing, so there the required fields come first. */
function inReadingOrder(slot: Slot): Slot[] {
  const { properties } = slot.field;
  const members = slot.members();
  if (
    properties.length < 5 ||
    properties.some(({ name }, index) => name < (properties[index - 1]?.name ?? ''))
  )
    return members;
  // Not `slot.required`, which a condition may change while the reader is typing.
  const first = new Set<unknown>(
    properties.filter(({ required }) => required).map(({ name }) => name),
  );
  return members.sort((a, b) => +first.has(b.name) - +first.has(a.name));
}

/** The fields of an object: its properties, and then the entries that the reader named. */
export function renderMembers(slot: Slot, form: FormContext): unknown {
  const { shape, draft } = slot;
  const members = inReadingOrder(slot);
  const addEntry = () => {
    form.edit(slot, {
      entries: [...(draft.entries ?? []), seedOf(shape.entry(''))],
      fixed: undefined,
      open: true,
    });
    form.focus(pointerTo(slot.pointer, ''), '[part=key]');
  };
  return html`<div part="fields">${renderList(slot, [...members, ...slot.entries()], form)}</div>
    ${shape.extensible ? addButton(slot, form.t('addEntry'), addEntry) : nothing}`;
}

function renderItems(slot: Slot, form: FormContext): unknown {
  const { field, draft, pointer } = slot;
  const items = slot.items();
  const next = field.item(items.length);
  const isFull =
    next.forbidden ||
    items.length >= (field.limit('maxItems') ?? Infinity) ||
    (field.tupleLength > 0 && !next.nodes.length);
  const add = () => {
    slot.addItem();
    form.edit(slot, { fixed: undefined, open: true });
    form.focus(pointerTo(pointer, items.length));
  };
  if (isMultiSelect(slot)) {
    const asRows = () => (draft.items?.length ? form.edit(slot, { open: true }) : add());
    return [
      renderMultiSelect(slot, form),
      field.get('uniqueItems') ? nothing : addButton(slot, form.t('addInOrder'), asRows),
    ];
  }
  return html`<div part="fields">${renderList(slot, items, form)}</div>
    ${isFull ? nothing : addButton(slot, form.t('addItem'), add)}`;
}

function renderBody(slot: Slot, form: FormContext): unknown {
  if (!hasParts(slot)) return isCheckbox(slot) ? nothing : renderControl(slot, form);
  if (slot.field.kind === 'array' && !(slot.draft.fixed && slot.field.tupleLength))
    return renderItems(slot, form);
  if (!slot.folded && !slot.draft.fixed) return renderMembers(slot, form);
  const unfold = () => {
    form.edit(slot, { open: true, fixed: undefined });
    form.focus(slot.pointer);
  };
  return addButton(slot, form.t('addFields'), unfold);
}

export function renderVariants(slot: Slot, form: FormContext): unknown {
  const { declared, field } = slot;
  if (declared.kind !== 'union') return nothing;
  const choose = ({ target }: Event) =>
    form.edit(slot, switchedVariant(slot.draft, (target as HTMLSelectElement).selectedIndex));
  return html`<select
    part="variant"
    data-pointer=${slot.pointer}
    aria-label=${form.t('variantOf', { name: spokenName(slot) })}
    @change=${choose}
  >
    ${declared.variants.map((variant) => html`<option .selected=${live(variant === field)}>${variantLabel(variant)}</option>`)}
  </select>`;
}

/** The explicit actions: `null`, empty and not set. */
function renderStates(slot: Slot, form: FormContext, isRow: boolean): unknown {
  const { declared, field, draft } = slot;
  const name = spokenName(slot);
  const set = isSet(slot);
  const button = (part: string, text: string, label: string, change?: Partial<Draft>) => {
    const act = () => {
      form.edit(slot, change);
      form.focus(slot.pointer);
    };
    return html`<button
      type="button"
      class="quiet ${change ? 'mono' : ''}"
      part=${part}
      title=${label}
      aria-label=${label}
      @click=${act}
    >
      ${text}
    </button>`;
  };
  const empty = EMPTY[field.kind];
  // A required object with nothing entered is {} already.
  const offersEmpty =
    empty &&
    !set &&
    !(field.kind === 'object' && slot.required && !field.extensible && !slot.folded);
  const isUnfolded = field.kind === 'object' && draft.open && !slot.required;
  const needsClear = draft.fixed ?? (draft.json !== undefined && field.kind !== 'json');
  return [
    offersEmpty
      ? button('set-empty', empty, form.t('setEmpty', { name }), {
          fixed: 'empty',
          json: undefined,
        })
      : nothing,
    declared.nullable && declared.kind !== 'choice' && draft.fixed !== 'null'
      ? button('set-null', 'null', form.t('setNull', { name }), {
          fixed: 'null',
          text: '',
          json: undefined,
          items: undefined,
        })
      : nothing,
    needsClear ||
    isUnfolded ||
    (set && !isRow && (hasParts(slot) || (draft.text?.length ?? 0) > 200))
      ? button('clear', form.t('clear'), form.t('clearField', { name }))
      : nothing,
  ];
}

function renderRowButtons(slot: Slot, form: FormContext, list: 'items' | 'entries'): unknown {
  const { parent = slot, draft } = slot;
  const name = spokenName(slot);
  const rows = () => parent.draft[list] ?? [];
  const index = rows().indexOf(draft);
  const move = (step: number) => () => {
    form.edit(parent, {
      [list]: rows()
        .toSpliced(index, 1)
        .toSpliced(index + step, 0, draft),
    });
    form.focus(
      pointerTo(parent.pointer, index + step),
      `[part=move]:nth-last-child(${step < 0 ? 3 : 2}):enabled`,
    );
  };
  const remove = () => {
    form.edit(parent, { [list]: rows().filter((row) => row !== draft) });
    form.focus(parent.pointer, `[part=add][data-pointer="${CSS.escape(parent.pointer)}"]`);
  };
  return [
    list === 'items' && [
      iconButton(
        'move',
        ICONS.up,
        form.t('moveUp', { name }),
        move(-1),
        index <= parent.field.tupleLength,
      ),
      iconButton(
        'move',
        ICONS.down,
        form.t('moveDown', { name }),
        move(1),
        index === rows().length - 1,
      ),
    ],
    iconButton('remove', ICONS.remove, form.t('removeRow', { name }), remove),
  ].filter(Boolean);
}

function renderLabel(slot: Slot, form: FormContext, list?: string): unknown {
  const { name, declared, draft } = slot;
  const target = hasParts(slot) ? nothing : idOf(slot);
  if (list === 'entries' || (list && !hasParts(slot))) {
    const rename = ({ target: input }: Event) =>
      form.edit(slot, { key: (input as HTMLInputElement).value || undefined });
    return html`<label class="unseen" for=${target}
        >${spokenName(slot) || form.t('addEntry')}</label
      >
      ${list === 'entries' ? html`<input class="control mono" part="key" spellcheck="false" autocapitalize="off" aria-label=${form.t('entryName')} placeholder=${form.t('entryName')} .value=${live(draft.key ?? '')} @input=${rename} />` : nothing}`;
  }
  const title = list ? '' : ownTitle(declared, String(name));
  const isIndex = typeof name === 'number';
  return html`<label part="label" for=${target}
      ><bdi>${title || (isIndex ? `#${name + 1}` : name)}</bdi></label
    >
    ${slot.required && !list && !isCheckbox(slot) ? html`<span part="required" title=${form.t('requiredMark')} aria-hidden="true">*</span>` : nothing}
    ${title && !isIndex ? html`<code class="muted">${name}</code>` : nothing}`;
}

function renderField(slot: Slot, form: FormContext): unknown {
  const { declared, field, draft, pointer } = slot;
  const list = rowListOf(slot);
  const isGroup = hasParts(slot);
  const compact = list === 'items' && !isGroup && !isCheckbox(slot);
  const error = form.errors.get(pointer) ?? (field.problem && form.host.describe(field.problem));
  // Rows would only repeat what their list says.
  const description =
    list && (compact || slot.name) ? '' : declared.text('description') || field.text('description');
  const hint = list ? '' : hintOf(field, form, declared.kind !== 'union');
  const fixed = draft.fixed && (draft.fixed === 'null' ? 'null' : EMPTY[field.kind]);
  return html`<div
    class="stack ${compact ? 'compact' : ''}"
    part="field"
    data-pointer=${pointer}
    role=${isGroup ? 'group' : nothing}
    aria-label=${isGroup ? spokenName(slot) : nothing}
  >
    <div class="row head ${compact ? '' : 'wrap'}">
      ${isCheckbox(slot) ? renderCheckbox(slot, form) : nothing} ${renderLabel(slot, form, list)}
      ${renderVariants(slot, form)}
      ${hint ? html`<span class="muted" part="hint">${hint}</span>` : nothing}
      ${fixed ? html`<code class="badge" part="badge">= ${fixed}</code>` : nothing}
      ${declared.get('deprecated') === true ? html`<span class="badge" part="badge">${form.t('deprecated')}</span>` : nothing}
      <span class="row end tools"
        >${renderStates(slot, form, Boolean(list))}${list ? renderRowButtons(slot, form, list) : nothing}</span
      >
    </div>
    ${description ? form.describe(description, idOf(slot, 'about')) : nothing}
    ${renderBody(slot, form)}
    ${error ? html`<p part="field-error" id=${idOf(slot, 'error')}>${error}</p>` : nothing}
  </div>`;
}
