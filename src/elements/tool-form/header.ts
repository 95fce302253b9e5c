import { html, nothing } from 'lit';
import { asText, type JsonObject } from '../../base/values.js';
import { titleOf } from '../../store/catalogue.js';
import { renderBadges } from '../ui/badges.js';
import { renderDescription } from '../ui/description.js';
import { renderIcon } from '../ui/entry-icon.js';
import type { FormContext } from './form-context.js';

export function renderHeader(
  { t, entry, server, isCompact }: FormContext,
  definition: JsonObject,
): unknown {
  const name = entry?.id ?? asText(definition.name);
  const title = isCompact ? name : titleOf(definition);
  return html`<div class="stack" part="header">
    <div class="row wrap">
      ${renderIcon(definition, server?.url)}
      <bdi part="title" translate="no">${title}</bdi>
      ${name === title ? nothing : html`<code class="muted" part="entry-name" translate="no">${name}</code>`}
      ${renderBadges(t, definition)}
    </div>
    ${isCompact ? nothing : renderDescription(asText(definition.description), 'about')}
  </div>`;
}
