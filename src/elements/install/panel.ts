import { html, nothing, type PropertyDeclarations } from 'lit';
import { toError } from '../../base/errors.js';
import { installStrings } from '../../locales/en/install.js';
import { installRecipes, type InstallOptions } from '../../reference/install/index.js';
import { LocalizeController } from '../controllers/localize.js';
import { StoreController } from '../controllers/store.js';
import { define, InternalElement } from '../element.js';
import { codeStyles } from '../ui/code.js';
import { renderError } from '../ui/notices.js';
import { renderTabs } from '../ui/tabs.js';
import { withInherited } from './options.js';
import { renderRecipe } from './recipe.js';
import { styles } from './styles.js';

const PLACES = ['installRemote', 'installLocal'] as const;

class InstallPanel extends InternalElement {
  static override styles = [codeStyles, styles];

  static override properties: PropertyDeclarations = {
    options: { attribute: false },
    client: { state: true },
    place: { state: true },
  };

  declare options: InstallOptions;
  declare private client?: string;
  declare private place?: (typeof PLACES)[number];

  private readonly localize = new LocalizeController(this, installStrings);
  private readonly playground = new StoreController(this, ({ servers }) => [servers]);

  protected override render(): unknown {
    const { state } = this.playground;
    const options = withInherited(this.options, state?.servers ?? []);
    const isAddressToCome = state && (!state.servers.length || state.settings.editableEndpoint);
    if (!options.endpoint && !options.command && isAddressToCome) return nothing;
    return html`<div part="install">${this.renderRecipes(options)}</div>`;
  }

  private renderRecipes(options: InstallOptions): unknown {
    const { place = PLACES[0], localize } = this;
    const hasBoth = Boolean(options.endpoint && options.command);
    const header = html`<div class="header row wrap">
      <strong>${localize.t('installTitle')}</strong>
      ${hasBoth ? renderTabs(PLACES, place, localize.t, (picked) => (this.place = picked)) : nothing}
    </div>`;
    try {
      const isLocal = hasBoth && place === 'installLocal';
      const recipes = installRecipes(isLocal ? { ...options, endpoint: undefined } : options);
      const titles = recipes.map(({ title }) => title);
      const shown = recipes.find(({ title }) => title === this.client) ?? recipes[0];
      return html`${header}
        <div class="clients">
          ${renderTabs(titles, shown?.title ?? '', String, (title) => (this.client = title))}
        </div>
        ${shown && renderRecipe(localize.value, shown)}`;
    } catch (error) {
      return html`${header}
        <div class="recipe">${renderError(localize.value, toError(error))}</div>`;
    }
  }
}

define({ 'mcp-internal-install': InstallPanel });

export function renderPanel(element: HTMLElement & InstallOptions): unknown {
  const { name, endpoint, command, apiKeyHeader, clients, baseURI: base } = element;
  // Frameworks set absent properties to null.
  const options = {
    name,
    endpoint,
    command: command ?? '',
    apiKeyHeader,
    clients: clients ?? '',
    base,
  };
  return html`<mcp-internal-install .options=${options}></mcp-internal-install>`;
}
