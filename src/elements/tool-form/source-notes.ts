import { html, nothing } from 'lit';
import type { SourceNote } from '../../store/steps/note.js';
import { idAt, type FormContext } from './form-context.js';

export const sourceNotesAt = (pointer: string, { sourceNotes = [] }: FormContext): SourceNote[] =>
  sourceNotes.filter(({ at }) => at === pointer);

/** What `args-from` says of a field. The element comes with that feature's code. */
export function renderSourceNotes(pointer: string, form: FormContext): unknown {
  const notes = sourceNotesAt(pointer, form);
  if (!notes.length) return nothing;
  return html`<div id=${idAt(pointer, 'source')}>
    ${notes.map((note) => html`<mcp-internal-source-note .note=${note}></mcp-internal-source-note>`)}
  </div>`;
}
