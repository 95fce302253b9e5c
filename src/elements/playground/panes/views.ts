import { css, html, type PropertyDeclarations } from 'lit';
import { formStrings } from '../../../locales/en/form.js';
import { LocalizeController } from '../../controllers/localize.js';
import { define, InternalElement } from '../../element.js';
import { renderTabs } from '../../ui/tabs.js';
import type { View } from '../view.js';

const LABELS = { try: 'viewTry', reference: 'viewReference' } as const;

/** The switch between the form and the reference. */
class Views extends InternalElement {
  static override styles = css`
    [part~='views'] {
      margin: calc(var(--_space) * -0.5) 0 var(--_space);
      border-bottom: 1px solid var(--_border);
    }
    [part~='views'] [part~='tabs'] {
      gap: 1.3em;
    }
    [part~='views'] button.quiet[part~='tab'] {
      min-height: 2.6em;
      margin-bottom: -1px;
      padding: 0;
      border-width: 0 0 2px;
      border-radius: 0;
      background: none;
      font-size: 0.93em;
    }
    [part~='views'] button.quiet[part~='tab-selected'] {
      border-color: var(--_link);
    }
  `;

  static override properties: PropertyDeclarations = { view: {}, onPick: { attribute: false } };

  declare view: View;
  declare onPick: (view: View) => void;
  private readonly localize = new LocalizeController(this, formStrings);

  protected override render(): unknown {
    const label = (view: View) => this.localize.t(LABELS[view]);
    return html`<div part="views">
      ${renderTabs(['try', 'reference'], this.view, label, this.onPick)}
    </div>`;
  }
}

define({ 'mcp-internal-views': Views });
