import { sameJson } from '../../../base/values.js';
import { parseSource, type ArgumentSource } from '../../../reference/steps.js';
import { LinkedArgument } from '../../../store/steps/linked-argument.js';
import type { SourceNote } from '../../../store/steps/note.js';
import type { Store } from '../../../store/store.js';
import { readTextMap } from '../../json-attribute.js';
import type { Feature } from '../opt-in.js';
import { findStep, storeOf, treesOf } from './find-step.js';
import './source-note.js';

const mistake = (code: SourceNote['code'], argument = '', params = {}): SourceNote => ({
  at: '',
  code,
  argument,
  params,
});

/** The sources that an attribute names, and a note for each mistake in it. */
function readSources(json?: string): { sources: ArgumentSource[]; mistakes: SourceNote[] } {
  const map = readTextMap('args-from', json);
  if (map instanceof Error) return { sources: [], mistakes: [mistake('stepBadJson')] };
  const members = Object.entries(map);
  return {
    sources: members.flatMap((member) => parseSource(...member) ?? []),
    mistakes: members
      .filter((member) => !parseSource(...member))
      .map(([argument, reference]) => mistake('stepBadSource', '', { argument, reference })),
  };
}

/** Follows the playgrounds that `args-from` names, as they come, run and go. */
class ArgsFrom {
  /** By the form and the source. */
  private readonly links = new Map<string, LinkedArgument>();
  private steps = new Map<string, Element | undefined>();
  private subscriptions: (() => void)[] = [];
  private readonly stores = new Map<string, Store | undefined>();
  private isPending = false;

  constructor(
    private readonly root: HTMLElement,
    private readonly store: Store,
    private readonly signal: AbortSignal,
  ) {
    const observer = new MutationObserver(() => this.hasOtherSteps() && this.request());
    for (const tree of treesOf(root))
      observer.observe(tree, { childList: true, subtree: true, attributeFilter: ['id'] });
    const unsubscribe = store.subscribe(this.request);
    signal.addEventListener('abort', () => {
      observer.disconnect();
      unsubscribe();
      this.subscribeTo([]);
      store.noteSources(undefined);
    });
    this.update();
  }

  /** Later, since an update edits the store that is just telling of a change. */
  private readonly request = (): void => {
    if (this.isPending) return;
    this.isPending = true;
    queueMicrotask(() => {
      this.isPending = false;
      if (!this.signal.aborted) this.update();
    });
  };

  private hasOtherSteps(): boolean {
    return [...this.steps].some(([id, element]) => findStep(this.root, id) !== element);
  }

  private subscribeTo(ids: string[]): void {
    for (const unsubscribe of this.subscriptions) unsubscribe();
    this.steps = new Map(ids.map((id) => [id, findStep(this.root, id)]));
    this.stores.clear();
    for (const [id, element] of this.steps) this.stores.set(id, storeOf(element));
    this.subscriptions = [...this.stores.values()].flatMap(
      (store) => store?.subscribe(this.request) ?? [],
    );
  }

  private update(): void {
    const { store, links } = this;
    const { settings, selected, drafts, sourceNotes } = store.state;
    const { sources, mistakes } = readSources(settings.argsFrom);
    const ids = [...new Set(sources.map(({ step }) => step))];
    if (!sameJson(ids, [...this.steps.keys()]) || this.hasOtherSteps()) this.subscribeTo(ids);
    const found = sources.flatMap((source) => {
      if (!selected) return [];
      const key = JSON.stringify([selected.key, source]);
      const link = links.get(key) ?? new LinkedArgument(store, source);
      links.set(key, link);
      return link.follow(this.stores.get(source.step), selected, drafts.get(selected.key));
    });
    // In a box with a list, most tools rightly lack the argument.
    const notes = [
      ...mistakes,
      ...found.filter(({ code }) => settings.tool ?? code !== 'stepNoField'),
    ];
    if (!sameJson(notes, sourceNotes)) store.noteSources(notes);
  }
}

export const followSteps: Feature = (root, store, signal) => void new ArgsFrom(root, store, signal);
