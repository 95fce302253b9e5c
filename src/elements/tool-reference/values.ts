import { html, nothing } from 'lit';
import {
  displayValue,
  splitChoices,
  type Choice,
  type Translate,
  type Wording,
} from '../../reference/outline/index.js';
import { renderProse } from '../ui/prose.js';
import { renderFold } from './pieces.js';

const renderValue = (text: string) => html`<code part="value" translate="no">${text}</code>`;

const renderLine = (label: string, content: unknown) =>
  html`<div class="values"><span>${label}</span> ${content}</div>`;

const renderChoice = ({ json, title, description }: Choice) =>
  title || description
    ? html`<div class="choice">
        ${renderValue(displayValue(json))} ${title ? html`<bdi>${title}</bdi>` : nothing}
        ${description ? html`<span dir="auto">${renderProse(description)}</span>` : nothing}
      </div>`
    : html`${renderValue(displayValue(json))} `;

export function renderChoices(choices: Choice[], label: string, t: Translate): unknown {
  if (!choices.length) return nothing;
  const { shown, rest } = splitChoices(choices);
  return html`${renderLine(label, shown.map(renderChoice))}
  ${
    rest.length
      ? renderFold(
          t('moreChoices', { count: rest.length }),
          '',
          html`<div class="values">${rest.map(renderChoice)}</div>`,
        )
      : nothing
  }`;
}

export const renderFacts = (facts: Wording['facts']): unknown =>
  facts.length
    ? html`<div class="facts">
        ${facts.map(({ label, values }) => renderLine(label, values.map(renderValue)))}
      </div>`
    : nothing;
