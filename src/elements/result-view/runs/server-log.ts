import { html, nothing, type PropertyDeclarations } from 'lit';
import type { LogLine } from '../../../store/run.js';
import { define } from '../../element.js';
import { longText, longTextStyles } from '../../ui/long-text.js';
import { withoutTerminalCodes } from '../content/readings.js';
import { Piece } from '../piece.js';

const lineOf = ({ level, logger, text }: LogLine) =>
  `[${[level, logger].filter(Boolean).join(' ')}] ${withoutTerminalCodes(text)}`;

/** The log messages that came during a run. */
class ServerLog extends Piece {
  static override styles = longTextStyles;

  static override properties: PropertyDeclarations = {
    lines: { attribute: false },
    dropped: { attribute: false },
  };

  declare lines: readonly LogLine[];
  declare dropped?: number;

  protected override render(): unknown {
    const { lines, dropped: count } = this;
    const { t } = this.localize;
    return html`<details part="server-log">
      <summary class="muted">${t('serverLog')}</summary>
      ${count ? html`<p class="muted" part="note" .textContent=${t('logsDropped', { count })}></p>` : nothing}
      ${longText(lines.map(lineOf).join('\n'), t('serverLog'))}
    </details>`;
  }
}

define({ 'mcp-internal-server-log': ServerLog });
