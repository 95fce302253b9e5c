import { css, html, type PropertyDeclarations } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { webUrl } from '../../../base/url.js';
import { asObject, asText, type JsonObject } from '../../../base/values.js';
import type { ElicitResult } from '../../../protocol/types.js';
import type { Entry } from '../../../store/catalogue.js';
import type { Question, Run } from '../../../store/run.js';
import { StoreController } from '../../controllers/store.js';
import { define } from '../../element.js';
import { PARTS } from '../../parts.js';
import { repeat } from '../../ui/repeat.js';
import { singleGesture } from '../../ui/single-gesture.js';
import { Piece } from '../piece.js';

/** A form to fill in, or a page to visit, that a server asks for during a run. */
class QuestionView extends Piece {
  static override styles = css`
    .notice.server-question {
      --_tone: var(--_accent);
      background: none;
    }
    .server-question [role='alert'] strong {
      white-space: pre-line;
    }
  `;

  static override properties: PropertyDeclarations = {
    entry: { attribute: false },
    question: { attribute: false },
    isVisited: { state: true },
  };

  declare entry: Entry;
  declare question: Question;
  declare private isVisited?: boolean;
  private readonly playground = new StoreController(this, () => []);
  private readonly purpose = {
    kind: 'answer',
    submit: (content: JsonObject) => this.answer({ action: 'accept', content } as ElicitResult),
  };

  protected override render(): unknown {
    const { entry, question } = this;
    const { mode, message, url, requestedSchema } = asObject(question.request);
    const heading = this.localize.t('questionFrom', { server: entry.server.name });
    return html`<div
      class="notice stack server-question"
      part="question"
      role="group"
      aria-label=${heading}
      @click=${singleGesture}
      @keydown=${singleGesture}
    >
      <p role="alert">
        <span class="muted" part="label" translate="no">${heading} · ${entry.title}</span><br />
        <strong dir="auto">${asText(message)}</strong>
      </p>
      ${
        mode === 'url'
          ? this.renderLink(asText(url))
          : html`<mcp-tool-form
              exportparts=${PARTS}
              .tool=${guard([question], () => ({ name: asText(message), inputSchema: requestedSchema }))}
              .purpose=${this.purpose}
              >${this.renderRefusals()}</mcp-tool-form
            >`
      }
    </div>`;
  }

  private renderLink(url: string): unknown {
    const { t } = this.localize;
    const target = webUrl(url);
    // The parsed form shows a look-alike host as the punycode that it is.
    return html`<code dir="ltr" translate="no">${target?.href ?? url}</code>
      <div class="row wrap">
        ${target ? this.renderAnchor(target) : html`<span class="danger">${t('unsafeLink')}</span>`}
        <button
          class="primary end"
          part="confirm"
          ?disabled=${!this.isVisited}
          @click=${() => this.answer({ action: 'accept' })}
        >
          ${t('linkDone')}
        </button>
        ${this.renderRefusals()}
      </div>`;
  }

  private renderAnchor({ href, host }: URL): unknown {
    const visit = () => (this.isVisited = true);
    return html`<a
      part="link"
      translate="no"
      href=${href}
      target="_blank"
      rel="noopener noreferrer"
      @click=${visit}
      @auxclick=${visit}
      >${this.localize.t('openLink', { host })}</a
    >`;
  }

  private renderRefusals(): unknown {
    const { t } = this.localize;
    return html`<button
        type="button"
        part="decline"
        @click=${() => this.answer({ action: 'decline' })}
      >
        ${t('decline')}
      </button>
      <button
        type="button"
        class="quiet"
        part="button"
        @click=${() => this.answer({ action: 'cancel' })}
      >
        ${t('dismiss')}
      </button>`;
  }

  private answer(result: ElicitResult): void {
    // The question is about to go, and the focus must not fall to the page.
    if (this.matches(':focus-within'))
      this.closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
    this.playground.store?.answer(this.question.id, result);
  }
}

define({ 'mcp-internal-question': QuestionView });

/** What servers are asking, whichever tool is selected: a call waits for each answer. */
export const renderQuestions = (runs: readonly Run[]): unknown =>
  repeat(
    runs.flatMap(({ entry, questions }) => questions.map((question) => ({ entry, question }))),
    ({ question }) => question.id,
    ({ entry, question }) =>
      html`<mcp-internal-question .entry=${entry} .question=${question}></mcp-internal-question>`,
  );
