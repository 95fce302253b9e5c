import { html, nothing } from 'lit';
import type { LogLine, Run } from '../../../store/run.js';
import { longText } from '../../ui/long-text.js';
import { withoutTerminalCodes } from '../content/readings.js';
import type { TranslateResult } from '../piece.js';

const lineOf = ({ level, logger, text }: LogLine) =>
  `[${[level, logger].filter(Boolean).join(' ')}] ${withoutTerminalCodes(text)}`;

export const renderServerLog = (t: TranslateResult, { logs, droppedLogs }: Run): unknown =>
  html`<details part="server-log">
    <summary class="muted">${t('serverLog')}</summary>
    ${droppedLogs ? html`<p class="muted" part="note" .textContent=${t('logsDropped', { count: droppedLogs })}></p>` : nothing}
    ${longText(logs.map(lineOf).join('\n'), t('serverLog'))}
  </details>`;
