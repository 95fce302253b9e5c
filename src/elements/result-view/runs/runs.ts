import { ContextConsumer } from '@lit/context';
import { html, nothing, type PropertyDeclarations } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { stringifyJson } from '../../../base/json.js';
import { resultStrings } from '../../../locales/en/result.js';
import type { LogLine, Run } from '../../../store/run.js';
import { currentRun } from '../../../store/state.js';
import { appUriOf } from '../../app/app-uri.js';
import { LazyModule } from '../../controllers/lazy-module.js';
import { LocalizeController } from '../../controllers/localize.js';
import { StoreController } from '../../controllers/store.js';
import { define, InternalElement } from '../../element.js';
import { renderFailure } from '../../ui/failure.js';
import { longTextStyles, renderLog } from '../../ui/long-text.js';
import { renderLoadFailure, renderNote } from '../../ui/notices.js';
import { loadViewers } from '../content/load-viewers.js';
import { withoutTerminalCodes } from '../content/readings.js';
import { watchRuns } from '../watch.js';
import { runFooterContext } from './footer.js';
import './outcome.js';
import './output-check.js';
import { effectOf, outcomeOf } from './status.js';
import { styles } from './styles.js';

const loadApp = () => import('../../app/app.js');
const loadHistory = () => import('./history.js');
const loadQuestions = () => import('./question.js');

const awaitsList = ({ state, entry }: Run) =>
  state === 'running' && stringifyJson(entry.definition.outputSchema).includes('"array"');

const lineOf = ({ level, logger, text }: LogLine) =>
  `[${[level, logger].filter(Boolean).join(' ')}] ${withoutTerminalCodes(text)}`;

/** The run that belongs to the selection, the servers' questions, and the history. */
class Runs extends InternalElement {
  static override styles = [styles, longTextStyles];

  static override properties: PropertyDeclarations = { showsHistory: { state: true } };

  declare private showsHistory?: boolean;
  private readonly playground = new StoreController(this, watchRuns);
  private readonly localize = new LocalizeController(this, resultStrings);
  private readonly footer = new ContextConsumer(this, { context: runFooterContext });
  // The app's element outlasts a run, so that the app that goes can still be told.
  private readonly app = new LazyModule(this, () =>
    this.runs.some(({ entry }) => appUriOf(entry)) ? loadApp : undefined,
  );
  private readonly history = new LazyModule(this, () =>
    this.showsHistory ? loadHistory : undefined,
  );
  private readonly questions = new LazyModule(this, () =>
    this.runs.some(({ questions }) => questions.length) ? loadQuestions : undefined,
  );

  constructor() {
    super();
    // The tree and the table load while the server works, where its answer is going to need them.
    new LazyModule(this, () => (this.run && awaitsList(this.run) ? loadViewers : undefined));
  }

  private get runs(): readonly Run[] {
    return this.playground.state?.runs ?? [];
  }

  private get run(): Run | undefined {
    return this.playground.state && currentRun(this.playground.state);
  }

  protected override render(): unknown {
    const { run, runs, app, questions } = this;
    const localizer = this.localize.value;
    const status =
      run && `${run.entry.title}: ${localizer.t(outcomeOf(run))} ${effectOf(localizer, run)}`;
    const hasHistory = runs.length > (run ? 1 : 0) || (run && Object.keys(run.args).length);
    return html`<span class="unseen" role="status" .textContent=${status?.trim() ?? ''}></span>
      <div class="stack runs" tabindex="-1">
        ${run && keyed(run.id, this.renderStatus(run))}
        ${app.value && html`<mcp-internal-app .run=${run}></mcp-internal-app>`}
        ${renderLoadFailure(localizer, app)} ${run && keyed(run.id, this.renderAnswer(run))}
        ${questions.value?.renderQuestions(runs)} ${renderLoadFailure(localizer, questions)}
        ${hasHistory && !run?.awaitsSignIn ? this.renderHistory() : nothing}
      </div>`;
  }

  private renderStatus(run: Run): unknown {
    const { progress, error, questions } = run;
    const fraction = progress?.total ? (progress.progress ?? 0) / progress.total : nothing;
    const bar = html`<progress
      part="progress"
      aria-label=${this.localize.t('running')}
      value=${fraction}
    ></progress>`;
    return html`<mcp-internal-outcome .run=${run}></mcp-internal-outcome>
      ${outcomeOf(run) === 'running' && !questions.length ? bar : nothing}
      ${error && renderFailure(this.localize.value, error)}`;
  }

  private renderAnswer(run: Run): unknown {
    const { result, logs, droppedLogs: count, entry } = run;
    const { t } = this.localize;
    const hasSchema = result && !result.isError && entry.definition.outputSchema;
    const log = () =>
      renderLog(
        logs.map(lineOf),
        t('serverLog'),
        count ? renderNote(t('logsDropped', { count })) : nothing,
      );
    return html`${result && html`<mcp-internal-result .result=${result}></mcp-internal-result>`}
    ${hasSchema ? html`<mcp-internal-output-check .run=${run}></mcp-internal-output-check>` : nothing}
    ${run.lacksResult ? renderNote(t('resultNotKept')) : nothing}
    ${run.lacksArguments ? renderNote(t('argumentsNotKept')) : nothing}
    ${run.masked ? renderNote(t('resultMasked')) : nothing}
    ${logs.length ? guard([logs, t], log) : nothing} ${this.footer.value?.(run)}`;
  }

  private renderHistory(): unknown {
    const onToggle = ({ target }: Event) =>
      (this.showsHistory = (target as HTMLDetailsElement).open);
    return html`<details part="history" .open=${Boolean(this.showsHistory)} @toggle=${onToggle}>
      <summary class="muted">
        ${this.localize.t('history')}
        <span class="badge" part="badge" translate="no">${this.runs.length}</span>
      </summary>
      <div>
        ${this.history.value && html`<mcp-internal-history></mcp-internal-history>`}
        ${renderLoadFailure(this.localize.value, this.history)}
      </div>
    </details>`;
  }
}

define({ 'mcp-internal-runs': Runs });
