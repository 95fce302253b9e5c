import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import { formStrings } from '../../../locales/en/form.js';
import { currentRun, lastCall } from '../../../store/state.js';
import { LazyModule } from '../../controllers/lazy-module.js';
import { LocalizeController } from '../../controllers/localize.js';
import { StoreController } from '../../controllers/store.js';
import { define, InternalElement } from '../../element.js';
import { awaitedServers } from '../../server-status/attention.js';
import { loadDetails } from '../../server-status/load.js';
import { iconButton, ICONS } from '../../ui/buttons.js';
import { renderLoadFailure } from '../../ui/notices.js';
import { repeat } from '../../ui/repeat.js';
import type { View } from '../view.js';
import { Dock } from './dock.js';
import { styles } from './styles.js';

const loadPreview = () => import('./preview.js');

/** What stands with the result: the request before the first run, and a key or sign-in that a run waits for. */
class Answer extends InternalElement {
  static override styles = styles;

  static override properties: PropertyDeclarations = {
    view: {},
    hasRoom: { state: true },
    runId: { state: true },
    selectedKey: { state: true },
  };

  declare view: View;
  /** True once the pane has been in view beside the form, where alone the request shows. */
  declare private hasRoom?: boolean;
  /** The reader's latest run. */
  declare private runId?: number;
  declare private selectedKey?: string;
  private readonly playground = new StoreController(this, (state) => [
    state.selected,
    state.servers,
    currentRun(state)?.id,
    awaitedServers(state).length,
  ]);
  private readonly localize = new LocalizeController(this, formStrings);
  private readonly preview = new LazyModule(this, () =>
    this.hasRoom && this.showsPreview ? loadPreview : undefined,
  );
  private readonly details = new LazyModule(this, () =>
    this.awaited.length ? loadDetails : undefined,
  );
  private readonly dock = new Dock(this);
  private readonly observer = new IntersectionObserver((entries) => {
    this.hasRoom ||= entries.some(({ isIntersecting }) => isIntersecting);
  });

  private get showsPreview(): boolean {
    const { state } = this.playground;
    return Boolean(state?.selected && (this.view === 'reference' || !currentRun(state)));
  }

  private get awaited() {
    const { state } = this.playground;
    return state ? awaitedServers(state) : [];
  }

  protected override willUpdate(): void {
    const { state } = this.playground;
    this.selectedKey = state?.selected?.key;
    const run = state && lastCall(state);
    // Where the form has stopped a call, its fields say why.
    this.runId = run?.error?.code === 'invalidFields' ? undefined : run?.id;
  }

  protected override render(): unknown {
    const { dock, preview, details } = this;
    const localizer = this.localize.value;
    const { store } = this.playground;
    const ask = details.value?.renderPrompt;
    const hide = iconButton('button', ICONS.down, localizer.t('hideAnswer'), dock.release);
    const request = html`<mcp-internal-preview
      .view=${this.view}
      .isShown=${this.showsPreview}
    ></mcp-internal-preview>`;
    return html`${dock.isDocked ? html`<div class="docked">${hide}</div>` : nothing}
      <div class="preview stack" ?hidden=${!this.showsPreview}>
        ${preview.value ? request : renderLoadFailure(localizer, preview)}
      </div>
      ${repeat(
        this.awaited,
        ({ key }) => key,
        (server) => store && ask?.(localizer, store, server),
      )}
      ${renderLoadFailure(localizer, details)}`;
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('selectedKey') || changed.has('view')) this.dock.release();
    else if (changed.has('runId') && this.runId) this.dock.reveal();
  }

  protected override firstUpdated(): void {
    this.observer.observe(this.querySelector('.preview') as Element);
  }
}

define({ 'mcp-internal-answer': Answer });
