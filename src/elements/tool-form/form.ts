import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { toError } from '../../base/errors.js';
import { asObject, asText, sameJson, type JsonObject } from '../../base/values.js';
import { coreStrings } from '../../locales/en/core.js';
import { formStrings } from '../../locales/en/form.js';
import { EXAMPLES_KEY } from '../../protocol/versions.js';
import type { Draft } from '../../schema/draft/draft.js';
import { ancestors, FormModel } from '../../schema/draft/form-model.js';
import type { Slot } from '../../schema/draft/slot.js';
import type { Issue } from '../../schema/issues.js';
import { titleOf, type Entry } from '../../store/catalogue.js';
import type { FormDraft as DraftHolder } from '../../store/drafts.js';
import { inputSchemaOf } from '../../store/input-schema.js';
import { renderBadges } from '../ui/badges.js';
import { renderTabs } from '../ui/buttons.js';
import { renderIcon } from '../ui/entry-icon.js';
import { longTextStyles } from '../ui/long-text.js';
import { proseStyles, renderProse } from '../ui/prose.js';
import type { Completions } from './completions.js';
import { Exports } from './exports.js';
import { renderMembers, renderVariants } from './fields.js';
import type { FormContext } from './form-context.js';
import { placeIssues } from './place-issues.js';
import { formStyles } from './styles.js';
import { Submission } from './submission.js';
import type { McpToolForm } from './tool-form.js';

export const styles = [formStyles, longTextStyles, proseStyles];

const loadExtras = () => import('./entry-extras.js');

const NO_ERRORS: ReadonlyMap<string, string> = new Map();
const FOLDED_LENGTH = 280;

/** Draws the form for the host's tool, or for the playground's selection, and applies edits to its draft. */
export class FormView implements FormContext {
  readonly t;
  model = new FormModel({});
  entry?: Entry;
  errors = NO_ERRORS;
  epoch = 0;
  edits = 0;
  drawAll = false;
  /** A refusal that belongs to no field. */
  private failure?: Error;
  private seen: unknown[] = [];
  private givenArgs?: unknown;
  private readonly ownDrafts = new Map<string, DraftHolder>();
  private readonly unfolded = new Set<string>();
  private readonly submission = new Submission(this);
  private readonly exports = new Exports(this);
  private suggestions?: Completions;

  constructor(readonly host: McpToolForm) {
    this.t = host.translator({ ...coreStrings, ...formStrings });
  }

  get server() {
    return this.entry && this.host.store?.servers.of(this.entry);
  }

  render(): unknown {
    const definition = this.attach();
    const { host, entry, model } = this;
    const root = model.json === undefined ? model.root : undefined;
    const examples = asObject(definition._meta)[EXAMPLES_KEY];
    const extras = entry && (examples ?? entry.kind !== 'tool') ? host.need(loadExtras) : undefined;
    if (extras) this.suggestions ??= new extras.Completions(() => this.redraw());
    const rootError = root && this.errors.get('');
    return html`<form
      part="form"
      novalidate
      aria-label=${titleOf(definition)}
      @submit=${this.onSubmit}
      @keydown=${this.onKey}
    >
      ${host.purpose?.kind === 'answer' ? nothing : this.renderHeader(definition)}
      ${entry && extras?.renderExamples(this, entry, examples)}
      ${model.problem ? html`<p class="notice" part="error">${host.describe(model.problem)} ${this.t('useJson')}</p>` : nothing}
      ${root ? this.renderFields(root) : this.renderJson()}
      ${rootError ? html`<p class="notice" part="error" role="alert">${rootError}</p>` : host.renderError(this.failure)}
      <div class="row wrap" part="actions">
        ${this.submission.render()}${entry && extras?.renderSubscription(this, entry)}<slot
        ></slot>${entry && !this.submission.asking ? this.exports.renderButtons(entry) : nothing}
      </div>
      ${entry && this.exports.renderPanel(entry)}
    </form>`;
  }

  edit(slot: Slot, change?: Partial<Draft>): void {
    let { pointer } = slot;
    // Under a condition or a discriminator, one edit can settle the errors of other fields.
    for (let outer = slot.parent; outer; outer = outer.parent) {
      const { conditions, discriminator } = outer.field;
      if (conditions.length || discriminator?.name === slot.name) pointer = outer.pointer;
    }
    if (change) slot.edit(change);
    else slot.clear();
    const outer = ancestors(pointer);
    const kept = [...this.errors].filter(
      ([at]) => !`${at}/`.startsWith(`${pointer}/`) && !outer.includes(at),
    );
    this.changed(kept.length < this.errors.size ? new Map(kept) : this.errors);
  }

  showError(pointer: string, message: string): void {
    this.errors = new Map(this.errors).set(pointer, message);
    this.host.requestUpdate();
  }

  /** Shows each issue at its field, and moves the focus to the first. */
  showIssues(issues: Issue[]): void {
    const { model, host } = this;
    this.errors = placeIssues(model.json === undefined ? model.root : undefined, issues, (issue) =>
      host.describe(issue),
    );
    if (issues.length) this.focus(undefined);
    host.requestUpdate();
  }

  fail(error: unknown): void {
    this.failure = error ? toError(error) : undefined;
    this.host.requestUpdate();
  }

  /** With no pointer, it focuses the first field that has an error. */
  focus(pointer: string | undefined, selector?: string): void {
    const { renderRoot } = this.host;
    const find = () =>
      pointer === undefined
        ? renderRoot.querySelector('[part=field]:has(> [part=field-error])')
        : ([
            ...renderRoot.querySelectorAll(`[part=field][data-pointer="${CSS.escape(pointer)}"]`),
          ].pop() ?? renderRoot);
    this.drawAll = true;
    this.host.renderNow();
    this.drawAll = false;
    const field = find();
    const controls = [selector, '[part~=input]', '[part=add]'].map(
      (each) => each && field?.querySelector<HTMLElement>(each),
    );
    controls.find((control) => control instanceof HTMLElement)?.focus();
  }

  completions(slot: Slot): string[] {
    return this.suggestions?.valuesFor(this.entry, slot) ?? [];
  }

  requestCompletions(slot: Slot): void {
    this.suggestions?.request(this.entry, slot, this.server?.connection?.client);
  }

  describe(text: string, id: string): unknown {
    const isLong = text.length > FOLDED_LENGTH || text.split('\n', 5).length > 4;
    const folded = isLong && !this.unfolded.has(id);
    const toggle = () => {
      if (!this.unfolded.delete(id)) this.unfolded.add(id);
      this.redraw();
    };
    // Only the start of a folded text can show, so the rest costs nothing until it is asked for.
    return html`<div class=${folded ? 'folded' : ''} part="description" id=${id} dir="auto">
        ${renderProse(folded ? text.slice(0, 2000) : text)}
      </div>
      ${isLong ? html`<button type="button" class="quiet" part="more" aria-expanded=${!folded} @click=${toggle}>${this.t(folded ? 'showMore' : 'showLess')}</button>` : nothing}`;
  }

  /** Finds the draft to show, and returns the definition of its tool. */
  private attach(): JsonObject {
    const { host } = this;
    const { tool, store, args } = host;
    const entry = (this.entry = tool ? undefined : store?.state.selected);
    const schema = entry ? inputSchemaOf(entry) : tool?.inputSchema;
    const name = tool?.name ?? '';
    const holder =
      entry && store ? (store.state.drafts.get(entry.key) ?? {}) : (this.ownDrafts.get(name) ?? {});
    if (entry && !store?.state.drafts.has(entry.key)) store?.edit(entry, holder);
    if (!entry) {
      this.ownDrafts.set(name, holder);
      if (!sameJson(args, this.givenArgs)) holder.args = this.givenArgs = args;
    }
    const model = (holder.model ??= new FormModel(schema, host.purpose?.kind === 'answer'));
    model.useSchema(schema);
    if (model !== this.model || holder.args !== undefined) {
      this.model = model;
      this.unfolded.clear();
      this.epoch++;
      this.changed(NO_ERRORS, false);
    }
    if (holder.args !== undefined)
      this.errors = placeIssues(undefined, model.load(holder.args), (issue) =>
        host.describe(issue),
      );
    holder.args = undefined;
    const seen = [host.loads, host.dictionary];
    if (seen.some((value, index) => value !== this.seen[index])) this.epoch++;
    this.seen = seen;
    return entry?.definition ?? { ...tool };
  }

  private changed(errors: ReadonlyMap<string, string>, update = true): void {
    this.errors = errors;
    this.failure = undefined;
    this.edits++;
    // What the reader was asked to confirm is no longer what the form holds.
    this.submission.withdraw();
    if (update) this.host.requestUpdate();
  }

  private redraw(): void {
    this.epoch++;
    this.host.requestUpdate();
  }

  private renderHeader(definition: JsonObject): unknown {
    const { host, t, entry, model } = this;
    const title = titleOf(definition);
    const name = entry?.id ?? asText(definition.name);
    const description = asText(definition.description);
    const switchMode = (mode: string) => {
      this.changed(NO_ERRORS);
      this.showIssues(mode === 'jsonMode' ? model.showJson() : model.showFields());
    };
    const hasModes = !model.problem && (entry?.kind ?? 'tool') === 'tool';
    return html`<div class="stack" part="header">
      <div class="row wrap">
        ${renderIcon(definition, this.server?.config.url)}
        <bdi part="title">${title}</bdi>
        ${name === title ? nothing : html`<code class="muted" part="entry-name">${name}</code>`}
        ${renderBadges(t, definition)}
        <span class="end"
          >${hasModes ? renderTabs(['fieldsMode', 'jsonMode'], model.json === undefined ? 'fieldsMode' : 'jsonMode', t, switchMode) : nothing}</span
        >
      </div>
      ${description && this.describe(description, 'about')}
    </div>`;
  }

  private renderFields(root: Slot): unknown {
    const isBare =
      !root.members().length &&
      !root.draft.entries?.length &&
      root.declared.kind !== 'union' &&
      this.entry?.kind !== 'resource';
    return html`${root.declared.kind === 'union' ? html`<div>${renderVariants(root, this)}</div>` : nothing}
    ${isBare && !root.shape.extensible ? html`<p class="muted" part="note">${this.t('noArguments')}</p>` : nothing}
    ${renderMembers(root, this)}`;
  }

  private renderJson(): unknown {
    const { model } = this;
    const error = this.errors.get('');
    const onInput = ({ target }: Event) => {
      model.json = (target as HTMLTextAreaElement).value;
      this.changed(NO_ERRORS);
    };
    return html`<div class="stack" part="field" data-pointer="">
      <textarea
        class="control mono"
        part="input json-input"
        name=""
        dir="ltr"
        rows="6"
        spellcheck="false"
        autocapitalize="off"
        aria-label=${this.t('argumentsJson')}
        aria-invalid=${error ? 'true' : nothing}
        aria-describedby=${error ? 'error' : nothing}
        .value=${live(model.json ?? '')}
        @input=${onInput}
      ></textarea>
      ${error ? html`<p part="field-error" id="error">${error}</p>` : nothing}
    </div>`;
  }

  private readonly onSubmit = (event: Event) => {
    event.preventDefault();
    void this.submission.submit();
  };

  private readonly onKey = (event: KeyboardEvent) => {
    if (event.key !== 'Enter') return;
    const target = event.target as Element;
    // Safari ends a composition before this event, and marks it only by the key code.
    const composing = event.isComposing || event.keyCode === 229;
    const submits =
      event.ctrlKey ||
      event.metaKey ||
      (!event.shiftKey && target.matches('input,[data-one-line]'));
    if (!submits || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    if (!composing && !event.repeat && !target.matches('[part=key]')) void this.submission.submit();
  };
}
