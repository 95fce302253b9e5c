import { css, html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import { ignore } from '../../base/async.js';
import { formStrings } from '../../locales/en/form.js';
import { workbenchStrings } from '../../locales/en/workbench.js';
import type { ServerStatus } from '../../protocol/serve/messages.js';
import { joinCommand } from '../../reference/shell.js';
import type { Run } from '../../store/run.js';
import type { ServeLink } from '../../store/serve/link.js';
import { followRestarts, runAgain } from '../../store/serve/loop.js';
import { lastCall } from '../../store/state.js';
import { LocalizeController } from '../controllers/localize.js';
import { StoreController } from '../controllers/store.js';
import { define, McpElement } from '../element.js';
import { icon } from '../ui/buttons.js';
import { confirmationStyles, renderConfirmation } from '../ui/confirmation.js';
import { copyButton } from '../ui/copy-button.js';
import { baseStyles } from '../ui/styles.js';
import { LinkController } from './link-controller.js';
import { outputStyles, renderOutput, textOf } from './output.js';

const RESTART_ICON = 'M13.5 8a5.5 5.5 0 1 1-1.8-4.1L13.5 5.5m0-3.5v3.5H10';
const RUN_ICON = 'M4.5 2.8v10.4L13 8z';
const SHORTCUT = navigator.platform.startsWith('Mac') ? '⌥R' : 'Alt+R';

const styles = css`
  :host {
    /* Its row arrives after the page, and must not move a button from under the pointer. */
    box-sizing: content-box;
    min-height: 1.8em;
    padding: 0.5em var(--_space);
    border-bottom: 1px solid var(--_border);
  }
  .server {
    flex: 1 1 14em;
    gap: 0 1em;
    min-width: 0;
  }
  .actions button {
    min-height: 2em;
    padding: 0.15em 0.7em;
    font-size: 0.9em;
  }
  button[aria-expanded='true'] {
    background: var(--_tint);
  }
  .again code {
    max-width: 12em;
  }
  kbd {
    color: var(--_muted);
    font: inherit;
    font-weight: 400;
  }
  .log {
    align-items: start;
  }
  .log .output {
    flex: 1;
    min-width: 0;
  }
`;

/** Restarts the server, runs the last call again, and shows what the server has written. */
export class Toolbar extends McpElement {
  static override styles = [baseStyles, confirmationStyles, outputStyles, styles];

  static override properties: PropertyDeclarations = {
    showsLog: { state: true },
    decide: { state: true },
    repeated: { state: true },
  };

  declare link: ServeLink;
  declare private showsLog?: boolean;
  /** Answers the open confirmation. */
  declare private decide?: (approved: boolean) => void;
  /** The run that Run again last took. */
  declare private repeated?: Run;
  private isRepeating = false;
  private unfollow?: () => void;
  private readonly playground = new StoreController(this, (state) => [
    lastCall(state),
    state.selected,
  ]);
  private readonly localize = new LocalizeController(this, { ...formStrings, ...workbenchStrings });

  constructor() {
    super();
    new LinkController(this);
  }

  private get last(): Run | undefined {
    return this.playground.state && lastCall(this.playground.state);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { store } = this.playground;
    this.unfollow = store && followRestarts(this.link, store);
    // A field keeps its keys from bubbling.
    addEventListener('keydown', this.onKey, true);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.unfollow?.();
    removeEventListener('keydown', this.onKey, true);
  }

  protected override render(): unknown {
    const { status, setup, trouble } = this.link.state;
    const { t } = this.localize;
    if (!status || !setup) return nothing;
    const { command, url } = status.upstream;
    const name = command ? joinCommand(command.words) : url;
    const watching = setup.watched.length ? t('watching', { paths: setup.watched.join(', ') }) : '';
    const { repeated } = this;
    const isIncomplete =
      repeated?.lacksArguments &&
      repeated === this.last &&
      repeated.entry.key === this.playground.state?.selected?.key;
    return html`<div class="stack">
      <div class="row wrap">
        <div class="row wrap server">
          <code class="clip" translate="no" title=${name}>${name}</code>
          <span class="muted clip">${watching}</span>
        </div>
        ${this.renderActions(status)}
      </div>
      ${trouble === 'away' ? html`<p class="notice" role="status">${t('serveAway')}</p>` : nothing}
      ${isIncomplete ? html`<p class="notice" role="status">${t('cannotRepeat')}</p>` : nothing}
      ${this.decide && renderConfirmation(t, this.decide)} ${this.renderLog(status)}
    </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('decide'))
      this.renderRoot.querySelector<HTMLElement>('[part~=cancel]')?.focus();
  }

  private renderActions({ upstream }: ServerStatus): unknown {
    const { t } = this.localize;
    const { lines, trouble } = this.link.state;
    const { last } = this;
    const count = lines.filter(({ kind }) => kind === 'output').length;
    return html`<div class="row wrap actions">
      <button
        type="button"
        aria-expanded=${Boolean(this.showsLog)}
        @click=${() => (this.showsLog = !this.showsLog)}
      >
        ${t('serverOutput')} <span class="badge" translate="no" ?hidden=${!count}>${count}</span>
      </button>
      <button
        type="button"
        ?disabled=${Boolean(trouble)}
        @click=${({ detail }: MouseEvent) => detail > 1 || this.link.post('/restart').catch(ignore)}
      >
        ${icon(RESTART_ICON)} ${t(upstream.command ? 'restart' : 'reconnect')}
      </button>
      <button
        type="button"
        class="again"
        aria-keyshortcuts="Alt+R"
        aria-disabled=${!last || last.state === 'running'}
        @click=${({ detail }: MouseEvent) => detail > 1 || this.repeat()}
      >
        ${icon(RUN_ICON)} ${t('runAgain')}
        <code class="clip" translate="no">${last?.entry.name}</code>
        <kbd aria-hidden="true">${SHORTCUT}</kbd>
      </button>
    </div>`;
  }

  /** All of it on request. Unasked, the last words of a server that has failed. */
  private renderLog({ state, processStart }: ServerStatus): unknown {
    const { lines } = this.link.state;
    if (!this.showsLog && state !== 'failed') return nothing;
    const shown = this.showsLog
      ? lines
      : lines.filter(({ id, kind }) => id > processStart && kind === 'output');
    if (!shown.length) return nothing;
    return html`<div class="row log">
      ${renderOutput(shown, this.localize.t('serverOutput'))} ${copyButton(() => textOf(shown))}
    </div>`;
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    // On a Mac, Option changes the key's character.
    if (event.code !== 'KeyR' || !event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!event.repeat) void this.repeat();
  };

  private async repeat(): Promise<void> {
    const { store } = this.playground;
    const { last } = this;
    if (!store || !last || last.state === 'running' || this.isRepeating) return;
    this.isRepeating = true;
    this.repeated = last;
    // The run shows its own failure.
    await runAgain(store, last, () => this.confirm()).catch(ignore);
    this.isRepeating = false;
  }

  private confirm(): Promise<boolean> {
    return new Promise((resolve) => {
      this.decide = (approved) => {
        this.decide = undefined;
        this.renderRoot.querySelector<HTMLElement>('.again')?.focus();
        resolve(approved);
      };
    });
  }
}

define({ 'mcp-internal-workbench': Toolbar });
