import { ContextConsumer } from '@lit/context';
import type { CSSResult } from 'lit';
import type { ErrorData } from '../../base/errors.js';
import type { Dictionary } from '../../locales/strings.js';
import type { Store } from '../../store/store.js';
import { rootContext } from '../context.js';
import { LazyModule, type Loader } from '../controllers/lazy-module.js';
import { LocalizeController, type Localizer, type Translate } from '../controllers/localize.js';
import { StoreController } from '../controllers/store.js';
import { McpElement as Base } from '../element.js';
import { defineIcon } from '../ui/entry-icon.js';
import { renderError, renderLoadFailure } from '../ui/notices.js';

export type { Translate };

/** The host of the views that are plain classes. */
export abstract class McpElement extends Base {
  private readonly playground: StoreController = new StoreController(this, () =>
    this.store ? this.watched(this.store) : [],
  );
  private readonly localize = new LocalizeController(this);
  private readonly rootConsumer = new ContextConsumer(this, {
    context: rootContext,
    subscribe: true,
  });
  private readonly modules = new Map<Loader<unknown>, LazyModule<unknown>>();

  /** @internal */
  get store(): Store | undefined {
    return this.playground.store;
  }

  /** @internal */
  get root(): HTMLElement | undefined {
    return this.rootConsumer.value;
  }

  /** @internal */
  get dictionary(): Localizer {
    return this.localize.value;
  }

  /** @internal */
  get loads(): number {
    return [...this.modules.values()].filter(({ value }) => value).length;
  }

  /** @internal */
  translator<Table extends Dictionary>(english: Table): Translate<Table> {
    return (key, params) => this.dictionary.with(english).t(key, params);
  }

  /** @internal */
  describe(error: ErrorData): string {
    return this.dictionary.describe(error);
  }

  /** @internal */
  renderError(error: ErrorData | undefined): unknown {
    return renderError(this.dictionary, error);
  }

  /** @internal */
  need<Module>(loader: Loader<Module>): Module | undefined {
    let lazy = this.modules.get(loader);
    if (!lazy) {
      this.modules.set(loader, (lazy = new LazyModule(this, () => loader)));
      lazy.load();
    }
    const module = lazy.value as (Module & { styles?: CSSResult[] }) | undefined;
    const sheets = this.shadowRoot?.adoptedStyleSheets;
    for (const { styleSheet } of module?.styles ?? []) {
      if (styleSheet && !sheets?.includes(styleSheet)) sheets?.push(styleSheet);
    }
    return module;
  }

  protected abstract watched(store: Store): unknown[];

  protected abstract renderContent(): unknown;

  protected override render(): unknown {
    defineIcon();
    const failed = [...this.modules.values()].find((module) => module.failed);
    return [this.renderContent(), failed && renderLoadFailure(this.dictionary, failed)];
  }
}
