import { html, nothing, type PropertyDeclarations } from 'lit';
import type { JsonObject } from '../../base/values.js';
import { LazyModule } from '../controllers/lazy-module.js';
import { define, InternalElement } from '../element.js';

const loadReader = () => import('./icon-source.js');

/** A server's or an entry's icon. */
class EntryIcon extends InternalElement {
  static override properties: PropertyDeclarations = {
    icons: { attribute: false },
    serverUrl: { attribute: false },
    src: { state: true },
  };

  declare icons: unknown[];
  declare serverUrl?: string;
  declare private src?: string;
  private source?: Promise<string | undefined>;
  private readonly reader = new LazyModule(this, () => loadReader);

  protected override willUpdate(): void {
    const source = this.reader.value?.sourceOf(this.icons, this.serverUrl, this);
    if (source === this.source) return;
    this.source = source;
    this.src = undefined;
    void source?.then((src) => source === this.source && (this.src = src));
  }

  protected override render(): unknown {
    return this.src ? html`<img class="icon" part="icon" alt="" src=${this.src} />` : nothing;
  }
}

/** Called by the elements that show icons, so that importing their classes defines no tag. */
export const defineIcon = (): void => define({ 'mcp-internal-icon': EntryIcon });

export const renderIcon = ({ icons }: JsonObject, serverUrl?: string): unknown =>
  Array.isArray(icons)
    ? html`<mcp-internal-icon .icons=${icons} .serverUrl=${serverUrl}></mcp-internal-icon>`
    : nothing;
