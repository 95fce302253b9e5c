import { html, nothing } from 'lit';
import { icon, ICONS } from '../ui/buttons.js';
import { renderProse } from '../ui/prose.js';

export const renderSection = (part: string, title: string, content: unknown): unknown =>
  html`<div class="outline" part=${part} role="group" aria-label=${title}>
    <div part="section-title">${title}</div>
    ${content}
  </div>`;

export const renderDescription = (text: string): unknown =>
  text ? html`<div part="description" dir="auto">${renderProse(text)}</div>` : nothing;

/** Its content is there while it is closed, so that the browser's own search can find and reveal it. */
export const renderFold = (
  label: string,
  preview: string,
  content: unknown,
  isOpen = false,
): unknown =>
  html`<details ?open=${isOpen}>
    <summary part="fold">
      ${icon(ICONS.down)}<span>${label}</span>
      <span class="clip" translate="no">${preview}</span>
    </summary>
    ${content}
  </details>`;
