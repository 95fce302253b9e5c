import { html, nothing, type PropertyDeclarations } from 'lit';
import {
  foldPreview,
  hasFewFields,
  showsRootType,
  wordParameter,
  type Parameter,
  type Side,
  type Translate,
  type Wording,
} from '../../reference/outline/index.js';
import { define, InternalElement } from '../element.js';
import { repeat } from '../ui/repeat.js';
import { renderDescription, renderFold } from './pieces.js';
import { renderChoices, renderFacts } from './values.js';

const ROWS_PER_UPDATE = 12;

interface ListOptions {
  t: Translate;
  side: Side;
  areAlternatives?: boolean;
  /** Whether each row starts unfolded. */
  isOpen?: boolean;
}

/** A few rows of a list. Each of these updates by itself, so the page can draw between them. */
class Rows extends InternalElement {
  static override properties: PropertyDeclarations = {
    rows: { attribute: false },
    options: { attribute: false },
  };

  declare rows: Parameter[];
  declare options: ListOptions;

  protected override render(): unknown {
    const { rows, options } = this;
    // The alternatives of a union share one pointer.
    const keyOf = ({ pointer }: Parameter, index: number) =>
      options.areAlternatives ? index : pointer;
    return repeat(rows, keyOf, (row) => renderRow(row, options));
  }
}

define({ 'mcp-internal-parameters': Rows });

function renderList(parameters: Parameter[], options: ListOptions): unknown {
  if (!parameters.length) return nothing;
  const batches = Array.from(
    { length: Math.ceil(parameters.length / ROWS_PER_UPDATE) },
    (_, index) => parameters.slice(index * ROWS_PER_UPDATE, (index + 1) * ROWS_PER_UPDATE),
  );
  return html`<div class=${options.areAlternatives ? 'alternatives' : 'members'} role="list">
    ${batches.map(
      (rows) =>
        html`<mcp-internal-parameters .rows=${rows} .options=${options}></mcp-internal-parameters>`,
    )}
  </div>`;
}

function renderRow(parameter: Parameter, options: ListOptions): unknown {
  const { t, side, areAlternatives } = options;
  const wording = wordParameter(parameter, t, side);
  return html`<div
    role="listitem"
    part=${areAlternatives ? 'alternative' : 'parameter'}
    data-pointer=${areAlternatives ? nothing : parameter.pointer}
  >
    ${renderSignature(parameter, wording)} ${renderDetails(parameter, wording, t)}
    ${renderInside(parameter, wording, options)}
  </div>`;
}

const renderSignature = ({ name, title }: Parameter, wording: Wording) =>
  html`<div class="signature">
    ${name ? html`<code part="parameter-name" dir="ltr" translate="no">${name}</code>` : nothing}
    <span part="parameter-type">${[wording.type, ...wording.limits].join(' · ')}</span>
    ${wording.presence ? html`<span part="parameter-required">${wording.presence}</span>` : nothing}
    ${wording.deprecated ? html`<span class="badge" part="badge">${wording.deprecated}</span>` : nothing}
    ${title ? html`<bdi class="caption">${title}</bdi>` : nothing}
  </div>`;

const renderDetails = ({ description, choices }: Parameter, wording: Wording, t: Translate) => [
  renderDescription(description),
  wording.notes.map((note) => html`<p class="rule">${note}</p>`),
  renderChoices(choices, wording.choicesLabel, t),
  renderFacts(wording.facts),
];

function renderInside(
  parameter: Parameter,
  { childrenLabel, alternativesLabel }: Wording,
  { t, side, areAlternatives, isOpen }: ListOptions,
): unknown {
  const { children, alternatives } = parameter;
  const members = renderList(children, { t, side });
  const variants = renderList(alternatives, { t, side, areAlternatives: true });
  const showsMembers = areAlternatives && hasFewFields(parameter);
  return [
    !children.length || showsMembers
      ? members
      : renderFold(childrenLabel, foldPreview(children, t), members, isOpen),
    alternatives.length
      ? renderFold(alternativesLabel, foldPreview(alternatives, t), variants, isOpen)
      : nothing,
  ];
}

/** The arguments or a result as a whole. */
export function renderRoot(root: Parameter, t: Translate, side: Side): unknown {
  const { children, alternatives } = root;
  const wording = wordParameter(root, t, side);
  const hasType = showsRootType(root, side);
  return html`<div class="whole">
      ${hasType ? renderSignature(root, wording) : nothing} ${renderDetails(root, wording, t)}
    </div>
    ${renderList(children, { t, side, isOpen: children.length === 1 })}
    ${alternatives.length ? html`<p class="remark">${wording.alternativesLabel}</p>` : nothing}
    ${renderList(alternatives, { t, side, areAlternatives: true, isOpen: true })}`;
}
