import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ignore } from '../../base/async.js';
import { stringifyJson } from '../../base/json.js';
import { asObject, type JsonObject } from '../../base/values.js';
import { coreStrings } from '../../locales/en/core.js';
import { resultStrings } from '../../locales/en/result.js';
import { validate, type Verdict } from '../../schema/validation/validate.js';
import type { Run } from '../../store/run.js';
import { currentRun } from '../../store/state.js';
import type { Store } from '../../store/store.js';
import { appUriOf } from '../app/app-uri.js';
import { loadRichBlocks } from '../legacy/loaders.js';
import { renderFailure } from '../ui/failure.js';
import { longTextStyles } from '../ui/long-text.js';
import { proseStyles } from '../ui/prose.js';
import { Content } from './content.js';
import type { McpResultView } from './result-view.js';
import { resultStyles } from './styles.js';

export const styles = [resultStyles, longTextStyles, proseStyles];

const loadHistory = () => import('./history.js');
const loadNotes = () => import('./notes.js');
const loadQuestions = () => import('./question.js');
const loadApp = () => import('../app/app.js');

// Checking more than this takes long enough to be felt, so it waits for a click.
const CHECKED_UNASKED = 300_000;

const formatDuration = (milliseconds: number) =>
  milliseconds < 1000 ? `${milliseconds} ms` : `${(milliseconds / 1000).toFixed(1)} s`;

const outcomeOf = ({ state, result }: Run) => (result?.isError === true ? 'toolError' : state);

/** Draws the run that belongs to the selection, and the history. */
export class RunView {
  private readonly t;
  private content?: Content;
  /** What checking each run against its output schema found. Undefined while that is under way. */
  private readonly verdicts = new WeakMap<object, Verdict | undefined>();
  private showsHistory = false;

  constructor(private readonly host: McpResultView) {
    this.t = host.translator({ ...coreStrings, ...resultStrings });
  }

  render(): unknown {
    const { host, t } = this;
    const { store, result } = host;
    if (result || !store) return this.renderResult(asObject(result));
    const { runs, selected } = store.state;
    const run = currentRun(store.state);
    const asking = runs.filter(({ questions }) => questions.length);
    if (!run?.result) this.content = undefined;
    return html`<span class="unseen" role="status"
        >${run ? `${run.entry.title}: ${t(outcomeOf(run))}` : ''}</span
      >
      <div class="stack">
        ${run && this.renderRun(run, !selected)}
        ${runs.some(({ entry }) => appUriOf(entry)) && host.need(loadApp) ? html`<mcp-internal-app .run=${run}></mcp-internal-app>` : nothing}
        ${asking.length ? host.need(loadQuestions)?.renderQuestions(host, asking) : nothing}
        ${runs.length > (run ? 1 : 0) || (run && Object.keys(run.args).length) ? this.renderHistory(store, run) : nothing}
      </div>`;
  }

  private renderRun(run: Run, withTitle: boolean): unknown {
    const { host, t } = this;
    const { state, progress, duration, error, result, logs } = run;
    const outcome = outcomeOf(run);
    const running = state === 'running';
    const note = [
      progress?.taskStatus && t('taskStatus', { status: progress.taskStatus }),
      progress?.message,
    ]
      .filter(Boolean)
      .join(' · ');
    // Load the tree and the table while the server works, where its answer is going to need them.
    if (running && /"array"/.test(stringifyJson(run.entry.definition.outputSchema)))
      host.need(loadRichBlocks);
    const fraction = progress?.total ? (progress.progress ?? 0) / progress.total : undefined;
    return html`<div class="row wrap ${outcome}" part="outcome">
        <strong>${t(outcome)}</strong>
        ${withTitle ? html`<code class="muted">${run.entry.id}</code>` : nothing}
        ${run.recorded ? html`<span class="badge" part="badge">${t('recorded')}</span>` : nothing}
        <span class="muted"
          >${running ? (run.awaitsSignIn ? t('awaitsSignIn') : note) : run.recorded ? '' : formatDuration(duration ?? 0)}</span
        >
        ${running && withTitle ? html`<button class="quiet" part="cancel" @click=${() => host.store?.cancel(run.id)}>${t('cancel')}</button>` : nothing}
      </div>
      ${running && !run.questions.length ? html`<progress part="progress" aria-label=${t('running')} value=${fraction ?? nothing}></progress>` : nothing}
      ${error && renderFailure(host.dictionary, error)}
      ${result && [this.renderResult(result), this.renderVerdict(run, result)]}
      ${run.masked ? html`<p class="muted" part="note">${t('resultMasked')}</p>` : nothing}
      ${logs.length ? host.need(loadNotes)?.renderServerLog(host, logs) : nothing}`;
  }

  private renderResult(result: JsonObject): unknown {
    if (this.content?.result !== result) this.content = new Content(this.host, result);
    const { content } = this;
    const blocks = content.render();
    // Keyed, so that no scroll position or search carries over from the result before.
    return (
      blocks &&
      keyed(
        content,
        html`<div class="stack" part=${result.isError === true ? 'result result-error' : 'result'}>
          ${blocks}
        </div>`,
      )
    );
  }

  /** A mismatch with the output schema is a note beside the result, and never takes its place. */
  private renderVerdict({ entry, size }: Run, result: JsonObject): unknown {
    const { verdicts, host } = this;
    const { outputSchema } = entry.definition;
    const { structuredContent, isError } = result;
    if (!outputSchema || isError) return nothing;
    const isLarge = size > CHECKED_UNASKED;
    const check = () => {
      verdicts.set(result, undefined);
      validate(outputSchema, structuredContent).then((verdict) => {
        verdicts.set(result, verdict);
        host.requestUpdate();
      }, ignore);
    };
    const verdict = structuredContent === undefined ? 'missing' : verdicts.get(result);
    if (!verdict && !isLarge && !verdicts.has(result)) check();
    const hasNews = isLarge || verdict === 'missing' || verdict?.issues[0];
    return hasNews ? host.need(loadNotes)?.renderVerdict(host, verdict, check) : nothing;
  }

  private renderHistory(store: Store, shown?: Run): unknown {
    const { t, host } = this;
    const { runs } = store.state;
    const toggle = ({ target }: Event) => {
      this.showsHistory = (target as HTMLDetailsElement).open;
      host.requestUpdate();
    };
    return html`<details part="history" .open=${this.showsHistory} @toggle=${toggle}>
      <summary class="muted">
        ${t('history')} <span class="badge" part="badge">${runs.length}</span>
      </summary>
      <div>
        ${this.showsHistory ? host.need(loadHistory)?.renderRuns(host, store, shown) : nothing}
      </div>
    </details>`;
  }
}
