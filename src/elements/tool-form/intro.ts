import { css, html, nothing } from 'lit';
import { asText } from '../../base/values.js';
import { ENTRY_KINDS, isDestructive, type Entry } from '../../store/catalogue.js';
import type { PlaygroundState } from '../../store/state.js';
import type { Translate } from '../controllers/localize.js';
import { repeat } from '../ui/repeat.js';

/** How many tools the introduction offers as a start. */
const STARTERS = 6;

export const introStyles = css`
  .intro {
    container-type: inline-size;
    padding: 0.6em;
    gap: 0.8em;
  }
  .intro > .row {
    gap: 0 0.8em;
    align-items: baseline;
  }
  .intro > .row > strong {
    font-size: 1.5em;
    font-weight: 600;
    line-height: 1.2;
  }
  .intro > [part~='description'] {
    max-width: 48em;
    max-height: 16em;
    overflow: auto;
    white-space: pre-line;
  }
  .starters {
    display: none;
    grid-template-columns: repeat(auto-fill, minmax(max(13em, 30%), 1fr));
    gap: 0.7em;
  }
  /* In less room, the list stands right above. */
  @container (min-width: 400px) {
    .starters {
      display: grid;
    }
  }
  [part~='starter'] {
    flex-direction: column;
    gap: 0;
    align-items: stretch;
    justify-content: start;
    min-width: 0;
    padding: 0.8em 1em;
    text-align: start;
  }
  [part~='starter'] > .muted {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
    font-weight: 400;
  }
`;

/** The text that introduces a playground's one server. */
export function introductionOf({ servers, settings }: PlaygroundState): string {
  const server = servers.length === 1 && !settings.tool ? servers[0]?.description : undefined;
  return [asText(server?.info.description), server?.instructions].filter(Boolean).join('\n\n');
}

/** What shows until an entry is picked. `description` is the introduction, formatted if it can be. */
export function renderIntro(
  t: Translate,
  state: PlaygroundState,
  description: unknown,
  onPick: (entry: Entry) => void,
): unknown {
  const { status, servers, settings, catalogue } = state;
  const isOffline = status !== 'ready' && status !== 'connecting' && !catalogue.tool.length;
  const { title, name } = (servers.length === 1 && servers[0]?.description?.info) || {};
  const heading =
    settings.tool ?? (isOffline || servers[0]?.label ? '' : asText(title) || asText(name));
  const kinds = ENTRY_KINDS.filter((kind) => catalogue[kind].length);
  const counts = kinds.map((kind) => `${t(`${kind}s`)}: ${catalogue[kind].length}`);
  const starters = catalogue.tool.filter(({ definition }) => !isDestructive(definition));
  const about = html`<div
    part="description"
    dir="auto"
    tabindex="0"
    role="group"
    aria-label=${t('instructions')}
  >
    ${description}
  </div>`;
  return html`<div class="intro stack" part="empty">
    <div class="row wrap">
      <strong
        translate=${heading ? 'no' : nothing}
        .textContent=${heading || t(isOffline ? 'statusIdle' : 'pickTitle')}
      ></strong>
      <span class="muted" .textContent=${counts.join(' · ')}></span>
    </div>
    ${description ? about : nothing}
    <p
      class="muted"
      .textContent=${isOffline ? t('offlineHint') : heading ? t('pickTitle') : t('pickHint')}
    ></p>
    <div class="starters">
      ${repeat(
        starters.slice(0, STARTERS),
        ({ key }) => key,
        (entry) =>
          html`<button part="starter" @click=${() => onPick(entry)}>
            <bdi class="clip" translate="no">${entry.title}</bdi>
            <span class="muted" dir="auto">${entry.description.slice(0, 200)}</span>
          </button>`,
      )}
    </div>
  </div>`;
}
