import {
  displayValue,
  foldPreview,
  hasFewFields,
  requiredFirst,
  showsRootType,
  splitChoices,
  wordParameter,
  type Choice,
  type Parameter,
  type Side,
  type Translate,
  type Wording,
} from '../../../reference/outline/index.js';
import { anchorOf } from './anchor.js';
import { markup, type Content } from './markup.js';
import { renderFold, renderRemark } from './pieces.js';
import { renderProse } from './prose.js';

/** A longer pattern or default is folded, and shows only its start. */
const LONGEST_FACT = 100;

interface Context {
  t: Translate;
  side: Side;
  /** Alternatives repeat pointers, and only the first of each gets the id. */
  anchors: Set<string>;
}

const renderValue = (text: string) => markup`<code translate="no">${text}</code> `;

const renderLine = (label: string, content: Content) =>
  markup`<div class="values"><span>${label}</span> ${content}</div>`;

const renderChoice = ({ json, title, description }: Choice) =>
  title || description
    ? markup`<div class="choice">
        ${renderValue(displayValue(json))}${title && markup`<bdi>${title}</bdi> `}${renderProse(description)}
      </div>`
    : renderValue(displayValue(json));

function renderChoices(choices: Choice[], label: string, t: Translate): Content {
  const { shown, rest } = splitChoices(choices);
  return [
    label && renderLine(label, shown.map(renderChoice)),
    rest.length > 0 &&
      renderFold(
        t('moreChoices', { count: rest.length }),
        '',
        markup`<div class="values">${rest.map(renderChoice)}</div>`,
      ),
  ];
}

function renderFact({ label, values }: Wording['facts'][number]): Content {
  const text = values.join(' ');
  const codes = values.map(renderValue);
  return text.length > LONGEST_FACT
    ? renderFold(label, text.slice(0, LONGEST_FACT), markup`<div class="values">${codes}</div>`)
    : renderLine(label, codes);
}

const renderDetails = ({ description, choices }: Parameter, wording: Wording, t: Translate) => [
  renderProse(description),
  wording.notes.map((note) => markup`<p class="rule">${note}</p>`),
  renderChoices(choices, wording.choicesLabel, t),
  wording.facts.length > 0 && markup`<div class="facts">${wording.facts.map(renderFact)}</div>`,
];

function renderSignature({ name, title }: Parameter, wording: Wording, anchor?: string): Content {
  const code = markup`<code class="name" translate="no">${name}</code>`;
  return markup`<div class="signature">
    ${name && [anchor ? markup`<a href="#${anchor}">${code}</a>` : code, ' ']}
    <span class="type">${[wording.type, ...wording.limits].join(' · ')}</span>
    ${wording.presence && markup` <span class="presence">${wording.presence}</span>`}
    ${wording.deprecated && markup` <span class="badge danger">${wording.deprecated}</span>`}
    ${title && markup` <bdi class="caption">${title}</bdi>`}
  </div>`;
}

function renderInside(
  { children, alternatives }: Parameter,
  { childrenLabel, alternativesLabel }: Wording,
  context: Context,
  { isOpen = false, foldsMembers = true },
): Content {
  const ordered = requiredFirst(children);
  const members = renderMembers(ordered, context);
  const variants = renderAlternatives(alternatives, context);
  return [
    members && foldsMembers
      ? renderFold(childrenLabel, foldPreview(ordered, context.t), members, isOpen)
      : members,
    variants &&
      renderFold(alternativesLabel, foldPreview(alternatives, context.t), variants, isOpen),
  ];
}

function renderMembers(members: Parameter[], context: Context, isOpen = false): Content {
  const { t, side, anchors } = context;
  const rows = members.map((member) => {
    const wording = wordParameter(member, t, side);
    const id = anchorOf(side, member.pointer);
    const anchor = anchors.has(id) ? undefined : id;
    anchors.add(id);
    return markup`${'\n'}<li${anchor && markup` id="${anchor}"`} data-pointer="${member.pointer}">
      ${renderSignature(member, wording, anchor)}
      ${renderDetails(member, wording, t)}
      ${renderInside(member, wording, context, { isOpen })}
    </li>`;
  });
  return rows.length > 0 && markup`<ul class="members">${rows}</ul>`;
}

function renderAlternatives(alternatives: Parameter[], context: Context, isOpen = false): Content {
  const rows = alternatives.map((alternative) => {
    const wording = wordParameter(alternative, context.t, context.side);
    const foldsMembers = !hasFewFields(alternative);
    return markup`<li>
      ${renderSignature(alternative, wording)}
      ${renderDetails(alternative, wording, context.t)}
      ${renderInside(alternative, wording, context, { isOpen, foldsMembers })}
    </li>`;
  });
  return rows.length > 0 && markup`<ol class="alternatives">${rows}</ol>`;
}

/** The arguments or a result as a whole. */
export function renderShape(root: Parameter, t: Translate, side: Side): Content {
  const { children, alternatives } = root;
  const context = { t, side, anchors: new Set<string>() };
  const wording = wordParameter(root, t, side);
  const hasType = showsRootType(root, side);
  return markup`
    <div class="whole">${hasType && renderSignature(root, wording)}${renderDetails(root, wording, t)}</div>
    ${renderMembers(requiredFirst(children), context, children.length === 1)}
    ${renderRemark(wording.alternativesLabel)}
    ${renderAlternatives(alternatives, context, true)}`;
}
