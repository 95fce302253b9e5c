import { ContextConsumer } from '@lit/context';
import { html, LitElement, nothing, type CSSResult, type CSSResultGroup } from 'lit';
import { duePause } from '../../base/async.js';
import { type McpError } from '../../base/errors.js';
import { fill, type Params } from '../../base/text.js';
import { protocolStrings } from '../../locales/en/protocol.js';
import type { Dictionary } from '../../locales/strings.js';
import { storeError } from '../../store/errors.js';
import type { Store } from '../../store/store.js';
import { baseStyles } from '../ui/styles.js';
import { scopeContext, type Scope } from './context.js';
import { Localizer } from './localizer.js';

export type Translate<Table> = (key: keyof Table & string, params?: Params) => string;

/** Imports a lazy module. It must be a constant, since its identity names the module. */
export type Loader<Module> = () => Promise<Module>;

const modules = new Map<Loader<unknown>, unknown>();

export async function preload<Module>(loader: Loader<Module>): Promise<void> {
  modules.set(loader, await loader());
}

/** Outside a shadow root, a field looks like a plain element, so a site would take typing for its shortcuts. */
function keepTyping(event: Event): void {
  const { key, ctrlKey, metaKey, target } = event as KeyboardEvent;
  if (
    !ctrlKey &&
    !metaKey &&
    key !== 'Escape' &&
    key !== 'Tab' &&
    (target as Element).matches('input,textarea,select,[tabindex]')
  ) {
    event.stopPropagation();
  }
}

/** What the elements inside a playground share: its store, its language, and lazy loading. */
export abstract class McpElement extends LitElement {
  static override styles: CSSResultGroup = baseStyles;

  /** @internal */
  scope?: Scope;
  /** Grows when a module has loaded, for templates that skip unchanged parts. @internal */
  loads = 0;
  private localizer?: Localizer;
  private unsubscribe?: () => void;
  private seen: unknown[] = [];
  private loadFailed = false;
  private readonly requested = new Map<Loader<unknown>, Promise<void> | undefined>();

  constructor() {
    super();
    new ContextConsumer(this, {
      context: scopeContext,
      subscribe: true,
      callback: (scope) => {
        this.unsubscribe?.();
        this.scope = scope;
        this.unsubscribe = scope.store.subscribe(() => {
          const watched = this.watched(scope.store);
          if (watched.some((value, index) => value !== this.seen[index])) this.requestUpdate();
          this.seen = watched;
        });
        this.seen = [];
        this.requestUpdate();
      },
    });
  }

  /** @internal */
  get store(): Store | undefined {
    return this.scope?.store;
  }

  /** @internal */
  get dictionary(): Dictionary {
    return (this.scope ?? (this.localizer ??= new Localizer(this))).dictionary;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.unsubscribe?.();
  }

  /** Translates the keys of a table of English texts. @internal */
  translator<Table extends Record<string, string>>(english: Table): Translate<Table> {
    return (key, params) =>
      fill(this.dictionary[key as keyof Dictionary] ?? english[key] ?? key, params);
  }

  /** An error or a validation issue in the reader's language. @internal */
  describe(error: Error): string {
    const { code = 'rpcError', params, details, message } = error as Partial<McpError> & Error;
    const { [code]: template, mayHaveRun = protocolStrings.mayHaveRun } = this.dictionary;
    const text =
      template && 'code' in error
        ? fill(template, params, (inner) => this.describe(inner))
        : message.replace(protocolStrings.mayHaveRun, '');
    return details?.mayHaveRun ? `${text} ${mayHaveRun}` : text;
  }

  /** @internal */
  renderError(error: Error | undefined): unknown {
    return error
      ? html`<p class="notice" part="error" role="alert">${this.describe(error)}</p>`
      : nothing;
  }

  /**
   * A lazy module, or undefined until it has loaded, when the element renders again. The
   * module's `styles`, if it exports any, join the element's. @internal
   */
  need<Module>(loader: Loader<Module>): Module | undefined {
    const module = modules.get(loader) as (Module & { styles?: CSSResult[] }) | undefined;
    if (module) {
      const sheets = this.shadowRoot?.adoptedStyleSheets;
      for (const { styleSheet } of module.styles ?? []) {
        if (styleSheet && !sheets?.includes(styleSheet)) sheets?.push(styleSheet);
      }
    } else if (!this.requested.has(loader)) {
      const loaded = (failed: boolean) => () => {
        this.requested.set(loader, undefined);
        this.loadFailed ||= failed;
        this.loads++;
        this.requestUpdate();
      };
      this.requested.set(loader, preload(loader).then(loaded(false), loaded(true)));
    }
    return module;
  }

  /** The parts of the store that this element draws. It renders when one of them changes. */
  protected abstract watched(store: Store): unknown[];

  protected abstract renderContent(): unknown;

  protected override render(): unknown {
    return [
      this.renderContent(),
      this.renderError(this.loadFailed ? storeError('loadFailed') : undefined),
    ];
  }

  /** A large parse, or thirty boxes that become ready together, must not end in one long task. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    return duePause()?.then(() => this.scheduleUpdate()) ?? super.scheduleUpdate();
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    for (const type of ['keydown', 'keypress', 'keyup']) root.addEventListener(type, keepTyping);
    return root;
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const settled = await super.getUpdateComplete();
    const loading = [...this.requested.values()].find(Boolean);
    await (loading ?? this.localizer?.loading);
    return loading || this.isUpdatePending ? this.getUpdateComplete() : settled;
  }
}
