import { html, nothing } from 'lit';
import type { installStrings } from '../../locales/en/install.js';
import type { InstallRecipe, InstallStep, InstallText } from '../../reference/install/index.js';
import type { Localizer } from '../controllers/localize.js';
import { icon } from '../ui/buttons.js';
import { renderCode } from '../ui/code.js';
import { copyButton } from '../ui/copy-button.js';

const OPEN_ICON = 'M5 11l6-6M6 5h5v5';
/** The places of a sentence that hold a file's name or the like. */
const CODE_PLACE = /\{(file|placeholder|header|text)\}/;

type InstallLocalizer = Localizer<typeof installStrings>;

const renderSentence = ({ t }: InstallLocalizer, { key, params = {} }: InstallText) =>
  t(key)
    .split(CODE_PLACE)
    .map((piece, index) =>
      index % 2 ? html`<code translate="no">${params[piece]}</code>` : piece,
    );

/** A line may wrap between the words of a command, and within one only if that is too long for it. */
const renderWords = (command: string) =>
  command
    .split(/(?= )/)
    .map((word) =>
      word.startsWith(' ')
        ? html`${' '}<span class=${/^ --?\w/.test(word) ? 'word code-keyword' : 'word'}
              >${word.slice(1)}</span
            >`
        : word,
    );

const renderStep = (localizer: InstallLocalizer, { text, code, language }: InstallStep) =>
  html`<div class="stack" part="install-step">
    <p>${renderSentence(localizer, text)}</p>
    <div class="code">
      <pre
        part="install-code"
        class=${language}
        tabindex=${language === 'shell' ? nothing : 0}
        dir="ltr"
        translate="no"
      >
${language === 'shell' ? renderWords(code) : renderCode(code, language)}</pre>
      ${copyButton(() => code)}
    </div>
  </div>`;

export function renderRecipe(localizer: InstallLocalizer, recipe: InstallRecipe): unknown {
  const { limit, link, steps, notes } = recipe;
  return html`<div class="recipe" role="group" aria-label=${recipe.title}>
    ${limit ? html`<p class="limit" part="note">${renderSentence(localizer, limit)}</p>` : nothing}
    ${
      link
        ? html`<a
            part="install-link"
            href=${link.href}
            target=${link.href.startsWith('https:') ? '_blank' : nothing}
            rel="noreferrer"
            >${localizer.t(link.text.key, link.text.params)}${icon(OPEN_ICON)}</a
          >`
        : nothing
    }
    ${steps.map((step) => renderStep(localizer, step))}
    ${notes.map((note) => html`<p class="muted" part="note">${renderSentence(localizer, note)}</p>`)}
  </div>`;
}
