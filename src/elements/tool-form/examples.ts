import { html, nothing } from 'lit';
import { asObject, sameJson } from '../../base/values.js';
import type { Example } from '../../protocol/snapshot/format.js';
import { declaredExamples } from '../../reference/declared-examples.js';
import { inputSchemaOf } from '../../reference/input-schema.js';
import type { Entry } from '../../store/catalogue.js';
import { recordedExamples } from '../../store/examples.js';
import { serverOf } from '../../store/state.js';
import type { Store } from '../../store/store.js';
import { renderNote } from '../ui/notices.js';
import type { FormContext } from './form-context.js';

/** The examples that can fill an entry's form. */
function usableExamples({ list, definition }: Entry, recorded: Example[]): Example[] {
  if (list === 'resources') return [];
  if (!recorded.length) return declaredExamples(definition);
  const usable =
    list === 'resourceTemplates' ? recorded.filter((each) => each.arguments) : recorded;
  // A later step may repeat a request, and its button would fill in the same.
  const isFirst = ({ arguments: args }: Example, index: number) =>
    usable.findIndex((each) => sameJson(each.arguments, args)) === index;
  return usable.filter(isFirst);
}

/** With no endpoint that is so from the start, and a note that came later would move Run. */
function isReplayed(store: Store, entry: Entry): boolean {
  const { recorded, recording, url } = serverOf(store.state, entry) ?? {};
  return Boolean(recorded || (recording && !url));
}

/** The buttons that fill the form. */
export function renderExamples(form: FormContext, store: Store, entry: Entry): unknown {
  const { t } = form;
  const examples = usableExamples(entry, recordedExamples(store.state, entry));
  if (!examples.length)
    return isReplayed(store, entry) || form.isCompact
      ? nothing
      : renderSampleButton(form, store, entry);
  return html`<div class="row wrap" role="group" aria-label=${t('examples')}>
    <span class="muted" part="label">${t('examples')}</span>
    ${examples.map(
      ({ title, arguments: args = {} }, index) =>
        html`<button type="button" part="example" @click=${() => store.fill(args, entry)}>
          ${title || t('example', { number: index + 1 })}
        </button>`,
    )}
  </div>`;
}

/** Says what can be run, where a snapshot answers. */
export const renderReplayNote = ({ t }: FormContext, store: Store, entry: Entry): unknown =>
  isReplayed(store, entry)
    ? renderNote(
        t(recordedExamples(store.state, entry).length ? 'replaysExamples' : 'replaysNothing'),
      )
    : nothing;

/** A sample never replaces what was typed. */
function renderSampleButton({ t, fail }: FormContext, store: Store, entry: Entry): unknown {
  const schema = inputSchemaOf(entry);
  if (!Object.keys(asObject(asObject(schema).properties)).length) return nothing;
  const isTouched = () => store.state.drafts.has(entry.key);
  const fill = async () => {
    const { sampleArguments } = await import('../../reference/samples/sample.js');
    if (!isTouched()) store.fill(sampleArguments(schema), entry);
  };
  return html`<button
    type="button"
    part="sample"
    ?disabled=${isTouched()}
    @click=${() => fill().catch(fail)}
  >
    ${t('fillSample')}
  </button>`;
}
