import { html } from 'lit';
import { asObject, type JsonObject } from '../../base/values.js';
import type { Translate } from '../controllers/localize.js';

const HINTS = ['destructive', 'readOnly', 'idempotent', 'openWorld'] as const;

/** A badge for each hint that a tool sets, or with `briefly` only for what it does to data. */
export const renderBadges = (
  t: Translate,
  { annotations }: JsonObject,
  briefly = false,
): unknown[] =>
  HINTS.slice(0, briefly ? 2 : undefined)
    .filter((hint) => asObject(annotations)[`${hint}Hint`] === true)
    .map((hint) =>
      hint === 'destructive'
        ? html`<span class="badge danger" part="badge badge-destructive">${t(hint)}</span>`
        : html`<span class="badge" part="badge">${t(hint)}</span>`,
    );
