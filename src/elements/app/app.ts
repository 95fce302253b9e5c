import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import { stringifyJson } from '../../base/json.js';
import { appStrings } from '../../locales/en/app.js';
import { formStrings } from '../../locales/en/form.js';
import { resultStrings } from '../../locales/en/result.js';
import type { Run } from '../../store/run.js';
import { LocalizeController } from '../controllers/localize.js';
import { StoreController } from '../controllers/store.js';
import { define, InternalElement } from '../element.js';
import { longText, longTextStyles, renderLog } from '../ui/long-text.js';
import { AppController } from './controller.js';
import type { AppQuestion, AppState } from './session.js';
import { appStyles } from './styles.js';

/**
 * The app of a run's tool, if it has one. Keep the element in one place and change its `run`, to
 * undefined too: a frame that leaves the page is gone before its app can be told.
 */
class App extends InternalElement {
  static override styles = [longTextStyles, appStyles];
  static override properties: PropertyDeclarations = {
    run: { attribute: false },
    app: { state: true },
  };

  declare run?: Run;
  declare private app?: AppState;
  private readonly playground = new StoreController(this, ({ settings }) => [settings.appSandbox]);
  private readonly localize = new LocalizeController(this, {
    ...formStrings,
    ...resultStrings,
    ...appStrings,
  });
  private readonly controller: AppController = new AppController(this);

  get store() {
    return this.playground.store;
  }

  protected override willUpdate(): void {
    this.app = this.controller.state;
  }

  protected override render(): unknown {
    const { t } = this.localize;
    const { question, lines } = this.app ?? {};
    return html`${this.renderNote()} ${question && this.renderQuestion(question)}
    ${this.controller.frames} ${lines?.length ? renderLog(lines, t('appLog')) : nothing}`;
  }

  protected override updated(changed: PropertyValues<{ app?: AppState }>): void {
    const { frame } = this.controller;
    if (!frame) return;
    frame.title = this.localize.t('appTitle', { name: this.run?.entry.title ?? '' });
    // An app that the reader is not using may not take the focus, or scroll the page.
    const isInUse = (this.getRootNode() as ShadowRoot).activeElement === frame;
    if (isInUse && changed.has('app') && !changed.get('app')?.question)
      this.querySelector<HTMLElement>('[part~=question]')?.focus();
  }

  private renderNote(): unknown {
    const { t, describe } = this.localize.value;
    const { phase = 'shown', error } = this.app ?? {};
    if (error)
      return html`<p class="notice muted" part="note" role="status">
        ${t('appFailed')} ${describe(error)}
      </p>`;
    return phase === 'shown'
      ? nothing
      : html`<p class="muted" part="note" role="status">
          ${t(phase === 'loading' ? 'appLoading' : 'appClosed')}
        </p>`;
  }

  private renderQuestion({ request, isArmed, answer }: AppQuestion): unknown {
    const { t } = this.localize;
    const isLink = 'link' in request;
    const heading = isLink ? t('appWantsLink') : t('appWantsCall', { name: request.tool.name });
    const decide = (agreed: boolean) => () => {
      if (agreed && isLink) open(request.link, '_blank', 'noopener,noreferrer');
      answer(agreed);
      this.controller.frame?.focus();
    };
    return html`<div
      class="notice stack"
      part="question"
      role="group"
      tabindex="-1"
      aria-label=${heading}
    >
      <strong role="alert" translate="no">${heading}</strong>
      ${longText(isLink ? request.link.href : stringifyJson(request.args, 2), heading)}
      <div class="row wrap">
        <button part="decline" @click=${decide(false)}>${t('decline')}</button>
        <button class="primary" part="confirm" ?disabled=${!isArmed} @click=${decide(true)}>
          ${isLink ? t('openLink', { host: request.link.host }) : t('confirmRun')}
        </button>
      </div>
    </div>`;
  }
}

define({ 'mcp-internal-app': App });
