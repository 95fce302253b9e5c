import { sameJson } from '../../base/values.js';
import { inputSchemaOf } from '../../reference/input-schema.js';
import type { ArgumentSource } from '../../reference/steps.js';
import type { Draft } from '../../schema/draft/draft.js';
import { FormModel } from '../../schema/draft/form-model.js';
import { Place } from '../../schema/draft/place.js';
import type { Entry } from '../catalogue.js';
import type { Store } from '../store.js';
import type { SourceNote } from './note.js';
import { latestRun, take } from './take.js';

/** An argument's place in an entry's form, with its present draft or with another. */
export const placeIn = (
  store: Store,
  entry: Entry,
  argument: string,
  draft = store.state.drafts.get(entry.key),
): Place => new Place(new FormModel(inputSchemaOf(entry) ?? true, draft), argument);

/** Keeps one argument of one form in step with an earlier result, unless the reader has typed there. */
export class LinkedArgument {
  /** The earlier run whose value was last offered. Each is offered once, so a field can be emptied. */
  private runId?: number;
  /** The value that came from that step, as the field reads it. */
  private taken?: unknown;

  constructor(
    private readonly store: Store,
    private readonly source: ArgumentSource,
  ) {}

  /**
   * Fills or empties the field as the `step` now stands, and tells what to say of it. `draft` is the
   * form as it was before any of its arguments followed.
   */
  follow(step: Store | undefined, entry: Entry, draft: Draft | undefined): SourceNote {
    const { argument, pointer, step: id } = this.source;
    const tool = step && (latestRun(step)?.entry ?? step.state.selected)?.name;
    const params = { id, pointer, tool: tool ?? step?.state.settings.tool ?? id };
    const note = (code: SourceNote['code'], offer?: unknown) => ({
      at: this.placeIn(entry).shownAt,
      code,
      argument,
      params,
      offer,
    });
    const place = this.placeIn(entry);
    if (!place.exists) return note('stepNoField');
    const holds = (value: unknown) => value !== undefined && sameJson(place.value, value);

    const found = take(this.source, step, this.store, entry);
    if (found.obstacle) {
      if (holds(this.taken)) this.edit(entry, place.cleared());
      this.runId = this.taken = undefined;
      return note(found.obstacle);
    }
    const filled = place.filled(found.value);
    const value = filled && this.placeIn(entry, filled).value;
    // A form that was filled as a whole, as by an example, has not been emptied by the reader.
    const isDue = found.runId !== this.runId || (draft?.given !== undefined && place.isEmpty);
    const isFree = place.isEmpty || holds(this.taken) || holds(this.fromPage(entry));
    this.runId = found.runId;
    if (!holds(value) && !(filled && isDue && isFree))
      return note('stepDiffers', filled && found.value);
    if (!holds(value)) this.edit(entry, filled);
    this.taken = value;
    return note('stepTaken');
  }

  /** The value that the page's `args` put there, which is not the reader's either. */
  private fromPage(entry: Entry): unknown {
    const { args } = this.store.state.settings;
    return args && this.placeIn(entry, { given: args }).value;
  }

  private placeIn(entry: Entry, draft?: Draft): Place {
    return placeIn(this.store, entry, this.source.argument, draft);
  }

  private edit(entry: Entry, draft: Draft | undefined): void {
    if (draft) this.store.edit(entry, draft);
  }
}
