import { html, nothing } from 'lit';
import { hasCode } from '../../base/errors.js';
import type { ServerState } from '../../store/connection/state.js';
import type { Store } from '../../store/store.js';
import type { Localizer } from '../controllers/localize.js';
import { renderFailure } from '../ui/failure.js';
import { renderNote } from '../ui/notices.js';

const NAMED_ITEMS = 10;
const UNREACHABLE = ['unreachable', 'diagnosisUnreachable', 'diagnosisOffline'] as const;

/** For a failed connection, the status bar has a button of its own. */
export function renderRetry({ t }: Localizer, store: Store, server: ServerState): unknown {
  const { status, challenge, signIn, recorded, error, apiKeyHeader } = server;
  const canRetry = status === 'unauthorized' || recorded || (status === 'ready' && error);
  // A cookie or the page's own headers may have changed since the refusal.
  if (!canRetry || signIn || (challenge && apiKeyHeader)) return nothing;
  return html`<button
    class=${challenge ? 'quiet' : ''}
    part="connect"
    @click=${() => store.servers.reconnect(server.key)}
  >
    ${t('retry')}
  </button>`;
}

/** What has gone wrong with a server, other than its wish for credentials. */
export function renderProblems(localizer: Localizer, server: ServerState): unknown {
  const { t } = localizer;
  const { error, recorded, lists, signIn, url } = server;
  const skipped = Object.values(lists).flatMap((list) => list.skipped);
  const names =
    skipped.slice(0, NAMED_ITEMS).join(', ') + (skipped.length > NAMED_ITEMS ? ', …' : '');
  // The note about the recording says as much.
  const isAway = recorded && hasCode(error, ...UNREACHABLE);
  return [
    error && !isAway && !signIn && !hasCode(error, 'unauthorized')
      ? renderFailure(localizer, error)
      : nothing,
    recorded && url ? renderNote(t(isAway ? 'recordedNote' : 'recordedInstead')) : nothing,
    skipped.length ? renderNote(t('skippedItems', { names })) : nothing,
  ];
}
