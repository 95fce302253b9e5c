import { html, nothing } from 'lit';
import { stringifyJson } from '../../base/json.js';
import { MASK } from '../../base/secrets.js';
import { resultStrings } from '../../locales/en/result.js';
import { withoutSecrets } from '../../schema/without-secrets.js';
import { inputSchemaOf } from '../../store/input-schema.js';
import type { Run } from '../../store/run.js';
import type { Store } from '../../store/store.js';
import type { McpElement } from '../legacy/element.js';
import { iconButton, ICONS } from '../ui/buttons.js';

const previews = new WeakMap<object, string>();

function previewOf({ entry, args }: Run): string {
  const preview =
    previews.get(args) ??
    stringifyJson(withoutSecrets(inputSchemaOf(entry), args, MASK)).slice(0, 120);
  previews.set(args, preview);
  return preview;
}

/** The runs, newest first. */
export function renderRuns(host: McpElement, store: Store, shown?: Run): unknown {
  const t = host.translator(resultStrings);
  const { runs, droppedRuns } = store.state;
  const row = (run: Run) => {
    const { entry, args } = run;
    // A box that shows one tool stays with it.
    const reachable = !host.store?.state.settings.tool || entry.key === store.state.selected?.key;
    const reuse = () => {
      store.select(entry, run.id);
      store.fill(args, entry);
    };
    return html`<div class="row">
      <button
        class="quiet"
        part="history-entry"
        aria-pressed=${run === shown}
        ?disabled=${!reachable}
        @click=${() => store.select(entry, run.id)}
      >
        <code class=${(run.error ?? run.result?.isError) ? 'danger' : ''}>${entry.id}</code>
        <span class="clip">${previewOf(run)}</span>
        <span class="end">${new Date(run.time).toLocaleTimeString()}</span>
      </button>
      ${iconButton('reuse', ICONS.reuse, t('reuseArguments'), reuse, !reachable)}
    </div>`;
  };
  return [
    runs.toReversed().map(row),
    droppedRuns
      ? html`<p class="muted" part="note">${t('historyDropped', { count: droppedRuns })}</p>`
      : nothing,
  ];
}
