import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { toError } from '../../base/errors.js';
import { sameJson, type JsonObject } from '../../base/values.js';
import { formStrings } from '../../locales/en/form.js';
import { schemaStrings } from '../../locales/en/schema.js';
import { inputSchemaOf } from '../../reference/input-schema.js';
import type { Draft } from '../../schema/draft/draft.js';
import type { Edit } from '../../schema/draft/edit.js';
import { FormModel, losesText } from '../../schema/draft/form-model.js';
import type { FormNode } from '../../schema/draft/node.js';
import { titleOf, type Entry } from '../../store/catalogue.js';
import { filledDraft, withDraft, type Drafts } from '../../store/drafts.js';
import { serverOf } from '../../store/state.js';
import { LazyModule } from '../controllers/lazy-module.js';
import { LocalizeController } from '../controllers/localize.js';
import { StoreController } from '../controllers/store.js';
import { define, InternalElement } from '../element.js';
import { confirmationStyles } from '../ui/confirmation.js';
import { defineIcon } from '../ui/entry-icon.js';
import { renderError, renderLoadFailure } from '../ui/notices.js';
import { proseStyles } from '../ui/prose.js';
import { singleGesture } from '../ui/single-gesture.js';
import { renderTabs } from '../ui/tabs.js';
import { Completions } from './completions.js';
import {
  errorsAfterEdit,
  messageAt,
  placeErrors,
  type FieldError,
  type FieldErrors,
} from './errors.js';
import { renderExamples, renderReplayNote } from './examples.js';
import { renderFields } from './fields.js';
import type { FormContext } from './form-context.js';
import { renderHeader } from './header.js';
import { submitOnEnter } from './keys.js';
import { hasSnippets, renderSharing, renderSnippets } from './sharing.js';
import { renderSourceNotes } from './source-notes.js';
import { formStyles } from './styles.js';
import { runningCall, Submission } from './submission.js';
import { renderSubscription } from './subscription.js';
import { renderJsonMode } from './text-controls.js';
import type { FormPurpose, FormTool } from './types.js';

const loadSnippets = () => import('./snippet-panel.js');
const loadShareButton = () => import('../playground/links/share-button.js');

/** Draws the draft of an `entry` or of a `tool`, and turns each edit into the next draft. */
class Form extends InternalElement implements FormContext {
  static override styles = [formStyles, confirmationStyles, proseStyles];

  static override properties: PropertyDeclarations = {
    entry: { attribute: false },
    tool: { attribute: false },
    args: { attribute: false },
    purpose: { attribute: false },
    ownDrafts: { state: true },
    errors: { state: true },
    failure: { state: true },
    unfoldedKey: { state: true },
    showsCode: { state: true },
    focusTarget: { state: true },
  };

  declare entry?: Entry;
  declare tool?: FormTool;
  declare args?: string | JsonObject;
  declare purpose?: FormPurpose;
  /** Those of a `tool`, which no store keeps. */
  declare private ownDrafts: Drafts;
  declare errors: FieldErrors;
  /** What went wrong outside any field. */
  declare private failure?: Error;
  /** The entry whose optional fields the reader has unfolded in a compact box. */
  declare private unfoldedKey?: string;
  declare private showsCode?: boolean;
  /** Where the focus was last sent: to the first `selector` inside `scope`. */
  declare private focusTarget?: { scope: string; selector?: string };

  /** Stays the same object for as long as the form holds the same. */
  model = new FormModel();
  opened = this.model;
  drawsAll = false;
  /** What `model` was made from. */
  private source?: { key: string; draft?: Draft };

  private readonly playground: StoreController = new StoreController(this, (state) => [
    state.servers,
    state.settings.share,
    state.settings.compact,
    state.sourceNotes,
    this.draft,
    runningCall(state, this.entry)?.id,
  ]);
  private readonly localize = new LocalizeController(this, { ...formStrings, ...schemaStrings });
  private readonly submission: Submission = new Submission(this);
  private readonly snippets: LazyModule<unknown> = new LazyModule(this, () =>
    this.showsCode && hasSnippets(this.entry, this.server) ? loadSnippets : undefined,
  );
  private readonly shareButton: LazyModule<unknown> = new LazyModule(this, () =>
    this.isTool && this.store?.state.settings.share && isSecureContext
      ? loadShareButton
      : undefined,
  );
  readonly completions: Completions = new Completions(this);

  constructor() {
    super();
    this.ownDrafts = new Map();
  }

  get store() {
    return this.playground.store;
  }

  get server() {
    return serverOf(this.store?.state, this.entry);
  }

  get localizer() {
    return this.localize.value;
  }

  get t() {
    return this.localize.t;
  }

  get sourceNotes() {
    return this.entry && this.store?.state.sourceNotes;
  }

  get isCompact(): boolean {
    return Boolean(this.entry && this.store?.state.settings.compact);
  }

  get foldsOptional(): boolean {
    return this.isCompact && this.unfoldedKey !== this.key;
  }

  private get isTool(): boolean {
    return this.entry?.kind === 'tool';
  }

  private get key(): string {
    return this.entry?.key ?? this.tool?.name ?? '';
  }

  private get draft(): Draft | undefined {
    return (this.entry ? this.store?.state.drafts : this.ownDrafts)?.get(this.key);
  }

  edit(node: FormNode, edit: Edit): void {
    this.readDraft();
    this.save(this.model.edited(node, edit), errorsAfterEdit(this.errors, node));
  }

  unfoldOptional(): void {
    this.unfoldedKey = this.key;
  }

  /** Shows each error at its field, and moves the focus to the first. */
  showErrors(errors: readonly FieldError[]): void {
    this.errors = placeErrors(this.model.root, errors);
    this.failure = undefined;
    if (errors.length) this.moveFocus('[part~=field]:has(> [part~=field-error])');
  }

  readonly fail = (error: unknown): void => {
    this.failure = toError(error);
  };

  focusField(pointer: string, selector?: string): void {
    const field = pointer && `[part~=field][data-pointer="${CSS.escape(pointer)}"]`;
    // Of the entries that have no name yet, the last is the new one.
    this.moveFocus(field ? `${field}:not(:has(~ ${field}))` : 'form', selector);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { tool, args, key } = this;
    this.drawsAll = changed.has('focusTarget');
    if (tool && args !== undefined && changed.has('args') && !sameJson(args, changed.get('args'))) {
      const filled = filledDraft(args, tool.inputSchema, this.draft);
      this.ownDrafts = withDraft(this.ownDrafts, key, filled);
    }
    this.readDraft();
  }

  /** A schema that reorders its fields moves them, and a moved control loses the focus. */
  protected override update(changed: PropertyValues): void {
    const focused = (this.getRootNode() as ShadowRoot).activeElement as HTMLElement | null;
    super.update(changed);
    if (this.contains(focused) && !focused?.matches(':focus')) focused?.focus();
  }

  protected override render(): unknown {
    const { entry, model, localizer, t } = this;
    const { root, problem, draft } = model;
    const definition = entry?.definition ?? { ...this.tool };
    const error = messageAt(this.errors, '', localizer);
    const sharing = {
      hasLink: Boolean(this.shareButton.value),
      showsCode: Boolean(this.showsCode),
      toggleCode: () => (this.showsCode = !this.showsCode),
    };
    const writeJson = (json: string) => this.save({ ...draft, json });
    const submit = () => this.submission.submit();
    const onSubmit = (event: Event) => {
      event.preventDefault();
      void submit();
    };
    const form = html`<form
      class=${this.isCompact ? 'compact' : ''}
      part="form"
      novalidate
      @submit=${onSubmit}
      @keydown=${(event: KeyboardEvent) => submitOnEnter(event, submit)}
    >
      ${this.purpose?.kind === 'answer' ? nothing : [renderHeader(this, definition), this.renderToolbar()]}
      ${problem ? html`<p class="notice" part="error">${localizer.describe(problem)} ${t('useJson')}</p>` : nothing}
      ${root ? renderFields(root, this) : renderJsonMode(draft.json ?? '', error, this, writeJson)}
      ${renderSourceNotes('', this)}
      ${renderError(localizer, root && error ? { message: error } : this.failure)}
      <div class="row wrap" part="actions">
        ${this.submission.render()}${renderSubscription(this)}<slot></slot>
        ${this.isTool && !this.submission.isAsking ? renderSharing(this, sharing) : nothing}
      </div>
      ${renderLoadFailure(localizer, this.shareButton.failed ? this.shareButton : this.snippets)}
      ${this.snippets.value ? renderSnippets(this) : nothing}
    </form>`;
    // A named form would be a landmark, and a page may hold many boxes of one tool.
    return keyed(
      this.key,
      html`<div
        role="group"
        aria-label=${titleOf(definition)}
        @click=${singleGesture}
        @keydown=${singleGesture}
      >
        ${form}
      </div>`,
    );
  }

  protected override updated(changed: PropertyValues): void {
    if (!changed.has('focusTarget') || !this.focusTarget) return;
    const { scope, selector = '[part~=input]' } = this.focusTarget;
    const field = this.querySelector(scope) ?? this;
    [selector, '[part~=input]', '[part~=add]']
      .map((each) => field.querySelector<HTMLElement>(each))
      .find(Boolean)
      ?.focus();
  }

  private moveFocus(scope: string, selector?: string): void {
    this.focusTarget = { scope, selector };
    // An update may wait for other boxes, and a phone opens its keyboard only within the gesture.
    this.performUpdate();
  }

  private renderToolbar(): unknown {
    const { entry, store } = this;
    return html`<div class="row wrap toolbar">
        ${entry && store && renderExamples(this, store, entry)}${this.renderModes()}
      </div>
      ${entry && store && renderReplayNote(this, store, entry)}`;
  }

  private renderModes(): unknown {
    const { model, entry, t } = this;
    if (model.problem || (this.isCompact && model.root) || (entry && !this.isTool)) return nothing;
    const mode = model.root ? 'fieldsMode' : 'jsonMode';
    return renderTabs(['fieldsMode', 'jsonMode'], mode, t, (picked) => {
      if (picked === mode) return;
      const obstacles = this.model.read().issues.filter(losesText);
      if (obstacles.length) this.showErrors(obstacles);
      else this.save(picked === 'jsonMode' ? this.model.asJson() : this.model.asFields());
    });
  }

  /** Follows what has changed from outside: the entry, its schema, or a draft that was filled. */
  private readDraft(): void {
    const { key, draft, entry, source } = this;
    const schema = (entry ? inputSchemaOf(entry) : this.tool?.inputSchema) ?? true;
    const isSameDraft = key === source?.key && draft === source.draft;
    if (isSameDraft && sameJson(schema, this.model.schema)) return;
    this.useDraft(schema, draft);
    if (!isSameDraft) this.opened = this.model;
    this.errors = placeErrors(undefined, this.model.root ? [] : this.model.read().issues);
  }

  private save(draft: Draft, errors: FieldErrors = new Map()): void {
    this.useDraft(this.model.schema, draft);
    this.errors = errors;
    if (this.entry) this.store?.edit(this.entry, draft);
    else this.ownDrafts = withDraft(this.ownDrafts, this.key, draft);
  }

  private useDraft(schema: unknown, draft?: Draft): void {
    this.source = { key: this.key, draft };
    this.model = new FormModel(schema, draft, this.purpose?.kind === 'answer');
    this.failure = undefined;
  }
}

defineIcon();
define({ 'mcp-internal-form': Form });
