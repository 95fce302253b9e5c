import { html, nothing } from 'lit';
import { asArray, asObject, asText, type JsonObject } from '../../base/values.js';
import { EXAMPLES_KEY } from '../../protocol/versions.js';
import { titleOf } from '../../store/catalogue.js';
import { renderBadges } from '../ui/badges.js';
import { renderIcon } from '../ui/entry-icon.js';
import { renderDescription } from './description.js';
import type { FormContext } from './form-context.js';

export function renderHeader(
  { t, entry }: FormContext,
  definition: JsonObject,
  serverUrl: string | undefined,
  modes: unknown,
): unknown {
  const title = titleOf(definition);
  const name = entry?.id ?? asText(definition.name);
  return html`<div class="stack" part="header">
    <div class="row wrap">
      ${renderIcon(definition, serverUrl)}
      <bdi part="title" translate="no">${title}</bdi>
      ${name === title ? nothing : html`<code class="muted" part="entry-name" translate="no">${name}</code>`}
      ${renderBadges(t, definition)}
      <span class="end">${modes}</span>
    </div>
    ${renderDescription(asText(definition.description), 'about', t)}
  </div>`;
}

/** A button for each example that the entry offers. */
export function renderExamples(
  { t, entry }: FormContext,
  fill: (args: JsonObject) => void,
): unknown {
  const examples = asArray(asObject(entry?.definition._meta)[EXAMPLES_KEY]).map(asObject);
  if (!examples.length) return nothing;
  const button = (example: JsonObject, index: number) =>
    html`<button type="button" part="example" @click=${() => fill(asObject(example.arguments))}>
      ${asText(example.title) || t('example', { number: index + 1 })}
    </button>`;
  return html`<div class="row wrap" role="group" aria-label=${t('examples')}>
    <span class="muted" part="label">${t('examples')}</span>
    ${examples.map(button)}
  </div>`;
}
