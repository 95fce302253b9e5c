import { html, nothing, type PropertyDeclarations } from 'lit';
import { ignore } from '../../../base/async.js';
import { describeIssues } from '../../../schema/issues.js';
import { validate, type Verdict } from '../../../schema/validation/validate.js';
import type { Run } from '../../../store/run.js';
import { define } from '../../element.js';
import { Piece } from '../piece.js';

// Checking more than this takes long enough to be felt, so it waits for a click.
const CHECKED_UNASKED = 300_000;

const renderNotice = (text: string) => html`<p class="notice muted" part="note">${text}</p>`;

/** A mismatch with the output schema is a note beside the result, and never takes its place. */
class OutputCheck extends Piece {
  static override properties: PropertyDeclarations = {
    run: { attribute: false },
    verdict: { state: true },
  };

  declare run: Run;
  declare private verdict?: Verdict;

  private get isLarge(): boolean {
    return this.run.size > CHECKED_UNASKED;
  }

  protected override firstUpdated(): void {
    if (!this.isLarge) this.check();
  }

  protected override render(): unknown {
    const { run, verdict, isLarge } = this;
    const { t, describe } = this.localize.value;
    if (run.result?.structuredContent === undefined) return renderNotice(t('outputMissing'));
    const detail = verdict && describeIssues(verdict.issues.slice(0, 3), describe);
    if (detail) return renderNotice(t('outputMismatch', { detail }));
    if (!isLarge) return nothing;
    if (verdict)
      return renderNotice(verdict.unchecked ? describe(verdict.unchecked) : t('outputMatches'));
    return html`<div>
      <button class="quiet" part="button" @click=${() => this.check()}>${t('checkOutput')}</button>
    </div>`;
  }

  private check(): void {
    const { entry, result } = this.run;
    if (result?.structuredContent === undefined) return;
    validate(entry.definition.outputSchema, result.structuredContent).then(
      (verdict) => (this.verdict = verdict),
      ignore,
    );
  }
}

define({ 'mcp-internal-output-check': OutputCheck });
