import { html } from 'lit';
import { SNIPPETS } from '../../reference/snippets/index.js';
import type { Entry } from '../../store/catalogue.js';
import { describeCall } from '../../store/describe-call.js';
import { renderTabs } from '../ui/buttons.js';
import { copyButton } from '../ui/copy-button.js';
import { longText } from '../ui/long-text.js';
import type { FormView } from './form.js';

const LANGUAGES = Object.keys(SNIPPETS) as (keyof typeof SNIPPETS)[];

/** The call as code. It follows the form as the reader types. */
export function renderSnippets(
  { host, t, model, server }: FormView,
  entry: Entry,
  choice: { language: number },
): unknown {
  const language = LANGUAGES[choice.language] ?? 'curl';
  const { value, issues } = model.read();
  const broken = issues.find(({ code }) => code !== 'required');
  const code =
    server && value && !broken ? SNIPPETS[language](describeCall(server, entry, value)) : '';
  const pick = (picked: string) => {
    choice.language = LANGUAGES.findIndex((each) => each === picked);
    host.requestUpdate();
  };
  return html`<div class="stack" part="snippet">
    <div class="row">
      ${renderTabs(LANGUAGES, language, (each) => each, pick)}<span class="end"
        >${code && copyButton(() => code)}</span
      >
    </div>
    ${longText(broken ? `${broken.pointer} ${host.describe(broken)}` : code, t('copyAs'))}
  </div>`;
}
