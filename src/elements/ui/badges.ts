import { html } from 'lit';
import { asObject, type JsonObject } from '../../base/values.js';
import { coreStrings } from '../../locales/en/core.js';
import type { McpElement } from '../shared/element.js';
import { loadIcons } from '../shared/loaders.js';

const HINTS = ['destructive', 'readOnly', 'idempotent', 'openWorld'] as const;

/** A badge for each hint that a tool sets. */
export function renderBadges(host: McpElement, { annotations }: JsonObject): unknown[] {
  const t = host.translator(coreStrings);
  return HINTS.filter((hint) => asObject(annotations)[`${hint}Hint`] === true).map((hint) =>
    hint === 'destructive'
      ? html`<span class="badge danger" part="badge badge-destructive">${t(hint)}</span>`
      : html`<span class="badge" part="badge">${t(hint)}</span>`,
  );
}

export const renderIcon = (host: McpElement, { icons }: JsonObject, serverUrl?: string): unknown =>
  icons ? host.need(loadIcons)?.serverIcon(host, icons, serverUrl) : '';
