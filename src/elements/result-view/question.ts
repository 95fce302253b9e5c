import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { webUrl } from '../../base/url.js';
import { asObject, asText, type JsonObject } from '../../base/values.js';
import { resultStrings } from '../../locales/en/result.js';
import type { ElicitResult } from '../../protocol/types.js';
import type { Question, Run } from '../../store/run.js';
import type { McpElement } from '../legacy/element.js';
import { PARTS } from '../parts.js';

const visited = new WeakSet<Question>();

function renderQuestion(host: McpElement, { entry }: Run, question: Question): unknown {
  const t = host.translator(resultStrings);
  const { mode, message, url, requestedSchema } = asObject(question.request);
  const heading = t('questionFrom', { server: entry.server.name });
  const refusals = html`<button
      type="button"
      part="decline"
      @click=${() => host.store?.answer(question.id, { action: 'decline' })}
    >
      ${t('decline')}
    </button>
    <button
      type="button"
      class="quiet"
      part="button"
      @click=${() => host.store?.answer(question.id, { action: 'cancel' })}
    >
      ${t('dismiss')}
    </button>`;

  const renderLink = () => {
    const target = webUrl(asText(url));
    const visit = () => {
      visited.add(question);
      host.requestUpdate();
    };
    // The parsed form shows a look-alike host as the punycode that it is.
    return html`<code dir="ltr">${target?.href ?? asText(url)}</code>
      <div class="row wrap">
        ${target ? html`<a part="link" href=${target.href} target="_blank" rel="noopener noreferrer" @click=${visit} @auxclick=${visit}>${t('openLink', { host: target.host })}</a>` : html`<span class="danger">${t('unsafeLink')}</span>`}
        <button
          class="primary end"
          part="confirm"
          ?disabled=${!visited.has(question)}
          @click=${() => host.store?.answer(question.id, { action: 'accept' })}
        >
          ${t('linkDone')}
        </button>
        ${refusals}
      </div>`;
  };
  const submit = (content: JsonObject) =>
    host.store?.answer(question.id, { action: 'accept', content } as ElicitResult);
  return html`<div class="notice stack" part="question" role="group" aria-label=${heading}>
    <p role="alert">
      <span class="muted" part="label">${heading} · ${entry.title}</span><br /><strong
        class="plain"
        dir="auto"
        >${asText(message)}</strong
      >
    </p>
    ${
      mode === 'url'
        ? renderLink()
        : html`<mcp-tool-form
            exportparts=${PARTS}
            .tool=${{ name: heading, inputSchema: requestedSchema }}
            .purpose=${{ kind: 'answer', submit }}
            >${refusals}</mcp-tool-form
          >`
    }
  </div>`;
}

/** What servers are asking, whichever tool is selected: a call waits for each answer. */
export const renderQuestions = (host: McpElement, runs: Run[]): unknown =>
  repeat(
    runs.flatMap((run) => run.questions.map((question) => ({ run, question }))),
    ({ question }) => question,
    ({ run, question }) => renderQuestion(host, run, question),
  );
