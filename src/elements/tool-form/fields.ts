import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { pointerTo } from '../../base/values.js';
import { ownTitle } from '../../reference/outline/field-type.js';
import { withRow } from '../../schema/draft/draft.js';
import { changeRow, changeRows, set } from '../../schema/draft/edit.js';
import type { FormNode } from '../../schema/draft/node.js';
import { childrenOf, isSet, shapeOf } from '../../schema/draft/read.js';
import type { Field } from '../../schema/fields/field.js';
import { icon, ICONS } from '../ui/buttons.js';
import { renderDescription } from '../ui/description.js';
import { gradually } from '../ui/gradual.js';
import { renderNote } from '../ui/notices.js';
import {
  isCheckbox,
  renderCheckbox,
  renderMultiSelect,
  renderSelect,
  renderVariants,
} from './choice-controls.js';
import { messageAt } from './errors.js';
import { EMPTY, renderAddButton, renderRowButtons, renderStateButtons } from './field-buttons.js';
import { idOf, spokenName, type FormContext } from './form-context.js';
import { hintOf } from './hints.js';
import { renderSourceNotes, sourceNotesAt } from './source-notes.js';
import { renderText } from './text-controls.js';

/** Up to this many top-level fields are drawn at once. Others come in batches, one for each frame. */
const AT_ONCE = 100;
const BATCH = 20;
/** The first frame has the click's own work to do too. */
const FIRST_BATCH = 10;
/** A phone is slow and shows few fields, so there the others follow in small batches. */
const PHONE = { query: '(max-width: 500px)', batches: { first: 2, later: 8 } };
/** A field's description folds past this, which keeps the rows easy to scan. */
const FIELD_LINES = 2;

/** All the fields of a form. */
export function renderFields(root: FormNode, form: FormContext): unknown {
  const isUnion = root.declared.kind === 'union';
  const isBare = !isUnion && !root.field.extensible && !childrenOf(root).length;
  return [
    isUnion ? html`<div>${renderVariants(root, form)}</div>` : nothing,
    isBare && form.entry?.kind !== 'resource' ? renderNote(form.t('noArguments')) : nothing,
    renderMembers(root, form),
    renderSchemaNotes(root.declared, form),
  ];
}

/** How many of a list's fields are drawn in its first frame, and in each later one. */
function batchesOf({ parent }: FormNode, count: number, { drawsAll }: FormContext) {
  if (drawsAll) return { first: Infinity, later: Infinity };
  if (!parent && matchMedia(PHONE.query).matches) return PHONE.batches;
  if (parent || count > AT_ONCE) return { first: FIRST_BATCH, later: BATCH };
  return { first: Infinity, later: Infinity };
}

function renderList(parent: FormNode, nodes: FormNode[], form: FormContext): unknown {
  const { first, later } = batchesOf(parent, nodes.length, form);
  const { pointer } = parent;
  // An edit gives new drafts only on its way to the root, so only those fields are drawn again.
  const draw = (node: FormNode, index: number) =>
    guard(
      [
        node.entered ?? node.isInUse,
        node.declared,
        node.required,
        node.name,
        pointer,
        index === nodes.length - 1,
        index >= AT_ONCE,
        form.errors.size ? form.errors.get(node.pointer) : undefined,
        form.completions.valuesFor(node),
        form.sourceNotes,
        form.localizer,
      ],
      () => renderField(node, form, index >= AT_ONCE),
    );
  return html`<div part="fields">
    ${gradually(form.opened, nodes, later, draw, ({ key }) => key, first)}
  </div>`;
}

/** An alphabetical order is a generator's and means nothing, so there the required fields come first. */
function inReadingOrder({ properties }: Field, members: FormNode[]): FormNode[] {
  if (
    properties.length < 5 ||
    properties.some(({ name }, index) => name < (properties[index - 1]?.name ?? ''))
  )
    return members;
  // Not `node.required`, which a condition may change while the reader is typing.
  const first = new Set<unknown>(
    properties.filter(({ required }) => required).map(({ name }) => name),
  );
  return members.sort((a, b) => +first.has(b.key) - +first.has(a.key));
}

function renderMembers(node: FormNode, form: FormContext): unknown {
  const shape = shapeOf(node);
  const addEntry = () => {
    form.edit(node, changeRows(withRow));
    form.focusField(pointerTo(node.pointer, ''), '[part~=key]');
  };
  const members = inReadingOrder(node.field, node.members(shape));
  const isFolded = ({ required, entered, pointer }: FormNode) =>
    form.foldsOptional &&
    !node.parent &&
    !required &&
    !entered &&
    !form.errors.has(pointer) &&
    !sourceNotesAt(pointer, form).length;
  const folded = members.filter(isFolded);
  const unfold = () => {
    form.unfoldOptional();
    form.focusField(folded[0]?.pointer ?? '');
  };
  return [
    renderList(
      node,
      members.filter((member) => !isFolded(member)),
      form,
    ),
    folded.length
      ? html`<button type="button" class="quiet" part="optional" @click=${unfold}>
          ${icon(ICONS.add)}${form.t('showOptional', { count: folded.length })}
        </button>`
      : nothing,
    shape.extensible && !folded.length
      ? renderAddButton(node, form.t('addEntry'), addEntry)
      : nothing,
  ];
}

function renderItems(node: FormNode, form: FormContext): unknown {
  const { field, pointer } = node;
  const count = field.tupleLength + node.rows.length;
  const add = () => {
    form.edit(node, changeRows(withRow));
    form.focusField(pointerTo(pointer, count));
  };
  if (node.isMultiSelect) {
    const asRows = () => (count ? form.edit(node, set({ open: true })) : add());
    return html`${renderMultiSelect(node, form)}
    ${field.get('uniqueItems') ? nothing : renderAddButton(node, form.t('addInOrder'), asRows)}`;
  }
  const next = field.item(count);
  const isFull =
    next.forbidden ||
    count >= (field.limit('maxItems') ?? Infinity) ||
    (field.tupleLength > 0 && !next.nodes.length);
  return html`${renderList(node, childrenOf(node), form)}
  ${isFull ? nothing : renderAddButton(node, form.t('addItem'), add)}`;
}

function renderBody(node: FormNode, form: FormContext): unknown {
  const { field, draft } = node;
  if (isCheckbox(node)) return nothing;
  if (field.kind === 'choice' && draft.json === undefined) return renderSelect(node, form);
  if (!node.hasParts) return renderText(node, form);
  if (!node.isFolded && field.kind === 'array') return renderItems(node, form);
  if (!node.isFolded && !draft.fixed) return renderMembers(node, form);
  const unfold = () => {
    form.edit(node, set({ open: true }));
    form.focusField(node.pointer);
  };
  return renderAddButton(node, form.t('addFields'), unfold);
}

function renderKey({ parent, row }: FormNode, form: FormContext): unknown {
  if (!row || parent?.field.kind !== 'object') return nothing;
  const rename = ({ target }: Event) =>
    form.edit(parent, changeRow(row.id, { key: (target as HTMLInputElement).value || undefined }));
  return html`<input
    class="control mono"
    part="key"
    spellcheck="false"
    autocapitalize="off"
    aria-label=${form.t('entryName')}
    placeholder=${form.t('entryName')}
    .value=${live(row.key ?? '')}
    @input=${rename}
  />`;
}

function renderLabel(node: FormNode, form: FormContext): unknown {
  const { name, row, hasParts } = node;
  const target = hasParts ? nothing : idOf(node);
  const isIndex = typeof name === 'number';
  if (row && !(isIndex && hasParts))
    return html`<label class="unseen" translate="no" for=${target}
        >${spokenName(node) || form.t('addEntry')}</label
      >
      ${renderKey(node, form)}`;
  const title = row ? '' : ownTitle(node.declared, String(name));
  const isMarked = node.required && !row && !isCheckbox(node);
  return html`<label part="label" translate="no" for=${target}
      ><bdi>${title || (isIndex ? `#${name + 1}` : name)}</bdi></label
    >
    ${isMarked ? html`<span part="required" aria-hidden="true">${form.t('requiredMark')}</span>` : nothing}
    ${title && !isIndex ? html`<code class="muted" translate="no">${name}</code>` : nothing}`;
}

/** A schema's flaws are for its author, so they stay folded. */
function renderSchemaNotes({ notes }: Field, { t, localizer }: FormContext): unknown {
  if (!notes.length) return nothing;
  return html`<details class="muted" part="note">
    <summary>${t('schemaNotes', { count: notes.length })}</summary>
    ${notes.map((note) => html`<p>${localizer.describe(note)}</p>`)}
  </details>`;
}

function renderField(node: FormNode, form: FormContext, isFar: boolean): unknown {
  const { declared, field, draft, pointer, row, hasParts } = node;
  const { t, localizer } = form;
  if (declared.forbidden && !node.required && !isSet(node)) return nothing;
  const isInlineRow = row && typeof node.name === 'number' && !hasParts && !isCheckbox(node);
  const error =
    messageAt(form.errors, pointer, localizer) ||
    (field.problem && localizer.describe(field.problem));
  // Rows would only repeat what their list says.
  const isRepeat = row && (isInlineRow || node.name);
  const description = isRepeat ? '' : declared.text('description') || field.text('description');
  const about = renderDescription(description, idOf(node, 'about'), FIELD_LINES);
  const isPair = !hasParts && !row && !isCheckbox(node);
  const hint = row ? '' : hintOf(field, t, declared.kind !== 'union');
  const isDeprecated = declared.get('deprecated') === true;
  const fixed = draft.fixed === 'empty' ? EMPTY[field.kind] : draft.fixed;
  return html`<div
    class="stack ${isInlineRow ? 'inline-row' : isPair ? 'pair' : ''} ${isFar ? 'far' : ''}"
    part="field"
    data-pointer=${pointer}
    role=${hasParts ? 'group' : nothing}
    aria-label=${hasParts ? spokenName(node) : nothing}
  >
    <div class="row head ${isInlineRow ? '' : 'wrap'}">
      ${isCheckbox(node) ? renderCheckbox(node, form) : nothing} ${renderLabel(node, form)}
      ${renderVariants(node, form)}
      ${hint ? html`<span class="muted" part="hint" translate="no">${hint}</span>` : nothing}
      ${fixed ? html`<code class="badge" part="badge" translate="no">= ${fixed}</code>` : nothing}
      ${isDeprecated ? html`<span class="badge" part="badge">${t('deprecated')}</span>` : nothing}
      <span class="row end tools"
        >${renderStateButtons(node, form)}${renderRowButtons(node, form)}</span
      >
    </div>
    ${hasParts ? about : nothing} ${renderBody(node, form)}
    ${error ? html`<p part="field-error" id=${idOf(node, 'error')} .textContent=${error}></p>` : nothing}
    ${renderSourceNotes(pointer, form)} ${hasParts ? nothing : about}
    ${row ? nothing : renderSchemaNotes(declared, form)}
  </div>`;
}
