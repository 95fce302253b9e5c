import { html, nothing, type PropertyDeclarations } from 'lit';
import type { CallStep } from '../../assistant/turn.js';
import { stringifyJson } from '../../base/json.js';
import { asArray, asObject } from '../../base/values.js';
import { assistantStrings } from '../../locales/en/assistant.js';
import { protocolStrings } from '../../locales/en/protocol.js';
import { resultStrings } from '../../locales/en/result.js';
import type { Run } from '../../store/run.js';
import { currentRun, type PlaygroundState } from '../../store/state.js';
import { appUriOf } from '../app/app-uri.js';
import { LazyModule } from '../controllers/lazy-module.js';
import { LocalizeController } from '../controllers/localize.js';
import { StoreController } from '../controllers/store.js';
import { InternalElement } from '../element.js';
import { PARTS } from '../parts.js';
import { longText } from '../ui/long-text.js';
import { renderLoadFailure, renderNote } from '../ui/notices.js';
import { fold } from './fold.js';

const LABELS = {
  proposed: 'assistantAwaiting',
  running: 'running',
  done: 'done',
  failed: 'failed',
  refused: 'assistantRefused',
  declined: 'assistantDeclined',
  stopped: 'assistantStopped',
} as const;
const LONGEST_PREVIEW = 200;
const STRINGS = { ...protocolStrings, ...resultStrings, ...assistantStrings };

const loadApp = () => import('../app/app.js');

/** A call that the model made: how it stands, its arguments, its result and its app. */
export class CallView extends InternalElement {
  static override properties: PropertyDeclarations = {
    step: { attribute: false },
    hasResultView: { attribute: false },
  };

  declare step: CallStep;
  declare hasResultView: boolean;

  private readonly localize = new LocalizeController(this, STRINGS);
  private readonly playground = new StoreController(this, (state) => this.runsIn(state));

  private readonly app = new LazyModule(this, () =>
    this.step.entry && appUriOf(this.step.entry) ? loadApp : undefined,
  );

  protected override render(): unknown {
    const { t, describe } = this.localize.value;
    const { name, args, state, error, mayHaveRun } = this.step;
    const [run, appRun] = this.runsIn(this.playground.state);
    const { result, progress, questions, awaitsSignIn } = run ?? {};
    const label = t(LABELS[questions?.length || awaitsSignIn ? 'proposed' : state]);
    const preview = (state === 'running' && progress?.message) || stringifyJson(args);
    const summary = html`<strong>${label}</strong> <code translate="no">${name}</code>
      <code class="clip muted" dir="ltr" translate="no"
        >${preview.slice(0, LONGEST_PREVIEW)}</code
      >`;
    const renderInside = () => [
      longText(stringifyJson(args, 2), name),
      result && html`<mcp-result-view exportparts=${PARTS} .result=${result}></mcp-result-view>`,
    ];
    // The model cannot retell a picture or a sound, or word an error better than it stands.
    const speaksForItself =
      result?.isError === true ||
      asArray(result?.content).some((block) => asObject(block).type !== 'text');
    return html`<div class="stack" part="call" data-state=${state}>
      ${fold(summary, renderInside, speaksForItself)}
      ${error && html`<p class="muted danger" part="error">${describe(error)}</p>`}
      ${mayHaveRun ? renderNote(t('mayHaveRun')) : nothing}
      ${this.app.value && html`<mcp-internal-app .run=${appRun}></mcp-internal-app>`}
      ${renderLoadFailure(this.localize.value, this.app)}
    </div>`;
  }

  /** This call's run, and that run again if it has an app that no result view is showing. */
  private runsIn(state?: PlaygroundState): (Run | undefined)[] {
    const run = state?.runs.find(({ id }) => id === this.step.runId);
    const showsApp =
      state && run && appUriOf(run.entry) && !(this.hasResultView && currentRun(state) === run);
    return [run, showsApp ? run : undefined];
  }
}
