import { html, nothing } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { stringifyJson } from '../../base/json.js';
import { appStrings } from '../../locales/en/app.js';
import { formStrings } from '../../locales/en/form.js';
import { resultStrings } from '../../locales/en/result.js';
import type { Run } from '../../store/run.js';
import type { McpElement } from '../legacy/element.js';
import { longText } from '../ui/long-text.js';
import { appUriOf } from './resource.js';
import { AppSession, type Question } from './session.js';
import { appStyles } from './styles.js';

export const styles = [appStyles];

const STRINGS = { ...formStrings, ...resultStrings, ...appStrings };

function renderQuestion(host: McpElement, { wish, isArmed, answer }: Question): unknown {
  const t = host.translator(STRINGS);
  const isLink = 'link' in wish;
  const heading = isLink ? t('appWantsLink') : t('appWantsCall', { name: wish.tool.name });
  const agree = () => {
    if (isLink) open(wish.link, '_blank', 'noopener,noreferrer');
    answer(true);
  };
  return html`<div
    class="notice stack app-question"
    part="question"
    role="group"
    tabindex="-1"
    aria-label=${heading}
  >
    <strong role="alert">${heading}</strong>
    ${longText(isLink ? wish.link.href : stringifyJson(wish.args, 2), heading)}
    <div class="row wrap">
      <button part="decline" @click=${() => answer(false)}>${t('decline')}</button>
      <button class="primary" part="confirm" ?disabled=${!isArmed} @click=${agree}>
        ${isLink ? t('openLink', { host: wish.link.host }) : t('confirmRun')}
      </button>
    </div>
  </div>`;
}

/** Ties a session to its place in the result view: when the place goes, so does the app. */
class AppDirective extends AsyncDirective {
  private host?: McpElement;
  private session?: AppSession;
  private sandbox?: string;

  render(host: McpElement, run: Run): unknown {
    const { store } = (this.host = host);
    const uri = appUriOf(run.entry);
    const isAlive = run.state === 'running' || run.state === 'done';
    const isSame =
      this.session?.run.id === run.id && this.sandbox === store?.state.settings.appSandbox;
    if (isSame) this.session?.update(run);
    if (!isSame || !isAlive) this.disconnected();
    if (!store || !uri || !isAlive || !this.isConnected) return nothing;
    this.sandbox = store.state.settings.appSandbox;
    this.session ??= new AppSession(host, store, run, uri);

    const t = host.translator(STRINGS);
    const { state, error, question, container, frame, lines } = this.session;
    if (frame) frame.title = t('appTitle', { name: run.entry.title });
    const note = error
      ? `${t('appFailed')} ${host.describe(error)}`
      : state !== 'shown' && t(state === 'loading' ? 'appLoading' : 'appClosed');
    return html`${note ? html`<p class=${error ? 'notice muted' : 'muted'} part="note" role="status">${note}</p>` : nothing}
    ${question && renderQuestion(host, question)} ${container}
    ${
      lines.length
        ? html`<details part="server-log">
            <summary class="muted">${t('appLog')}</summary>
            ${longText(lines.join('\n'), t('appLog'))}
          </details>`
        : nothing
    }`;
  }

  protected override disconnected(): void {
    this.session?.close();
    this.session = undefined;
  }

  protected override reconnected(): void {
    this.host?.requestUpdate();
  }
}

/** The app of a run's tool, if it has one. */
export const renderApp = directive(AppDirective);
