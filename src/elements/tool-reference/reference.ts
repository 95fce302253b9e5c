import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import {
  inputOutlineOf,
  outlineStrings,
  say,
  type InputOutline,
} from '../../reference/outline/index.js';
import { LocalizeController } from '../controllers/localize.js';
import { define, InternalElement } from '../element.js';
import { renderBadges } from '../ui/badges.js';
import { renderDescription } from '../ui/description.js';
import { renderRoot } from './parameters.js';
import { renderSection } from './pieces.js';
import './returns.js';
import { identityOf, kindOf, type ShownEntry } from './shown-entry.js';
import { headerStyles, parameterStyles } from './styles.js';

/** A description folds past this, which keeps the parameters in sight. */
const DESCRIPTION_LINES = 10;

/** An entry's header, its parameters and what it returns. */
class Reference extends InternalElement {
  static override styles = [parameterStyles, headerStyles];
  static override properties: PropertyDeclarations = {
    entry: { attribute: false },
    headless: { attribute: false },
  };

  declare entry: ShownEntry;
  declare headless?: boolean;

  private readonly localize = new LocalizeController(this, outlineStrings);
  private outline!: InputOutline;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('entry'))
      this.outline = inputOutlineOf(kindOf(this.entry), this.entry.definition);
  }

  protected override render(): unknown {
    return keyed(
      identityOf(this.entry),
      html`<div part="reference">
        ${this.headless ? nothing : this.renderHeader()} ${this.renderParameters()}
        <mcp-internal-returns .entry=${this.entry}></mcp-internal-returns>
      </div>`,
    );
  }

  private renderHeader(): unknown {
    const { t } = this.localize;
    const { title, description, annotations } = this.outline;
    const name = 'id' in this.entry ? this.entry.id : this.outline.name;
    const effects = annotations.map(({ text }) => say(text, t)).join(' ');
    return html`<div class="stack" part="header">
      <div class="row wrap">
        <bdi part="title" class=${title ? '' : 'mono'} translate="no">${title || name}</bdi>
        ${title ? html`<code class="muted" part="entry-name" translate="no">${name}</code>` : nothing}
        ${renderBadges(t, this.entry.definition)}
      </div>
      ${renderDescription(description, 'about', DESCRIPTION_LINES)}
      ${effects ? html`<p class="muted" part="annotations" .textContent=${effects}></p>` : nothing}
    </div>`;
  }

  private renderParameters(): unknown {
    const { t } = this.localize;
    const { kind, input } = this.outline;
    if (kind === 'resource') return nothing;
    const isBare = !input.children.length && !input.alternatives.length && !input.notes.length;
    return renderSection(
      'parameters',
      t('referenceParameters'),
      isBare ? html`<p class="remark">${t('noArguments')}</p>` : renderRoot(input, t, 'input'),
    );
  }
}

define({ 'mcp-internal-reference': Reference });
