import { ContextConsumer } from '@lit/context';
import type { ReactiveController, ReactiveElement } from 'lit';
import { sameItems } from '../../base/arrays.js';
import type { ErrorData } from '../../base/errors.js';
import { fill, type Params } from '../../base/text.js';
import { coreStrings } from '../../locales/en/core.js';
import { protocolStrings } from '../../locales/en/protocol.js';
import { translationFor } from '../../locales/index.js';
import type { Dictionary } from '../../locales/strings.js';
import { stringsContext } from '../context.js';
import { LazyModule } from './lazy-module.js';

/** Gives the text for a key of a feature's table, or of the core one. */
export type Translate<Table = object> = (
  key: (keyof Table | keyof typeof coreStrings) & keyof Dictionary,
  params?: Params,
) => string;

/** What a template needs to speak the reader's language. It is a new object when that changes. */
export interface Localizer<Table = object> {
  t: Translate<Table>;
  /** An error or a validation issue as a sentence. */
  describe: (error: ErrorData) => string;
  /** The same language, for a feature whose table has loaded later. */
  with: <Other extends Dictionary>(english: Other) => Localizer<Other>;
}

export function languageOf(element: Element | undefined): string {
  if (!element) return '';
  return (
    element.closest('[lang]')?.getAttribute('lang') ??
    languageOf((element.getRootNode() as ShadowRoot).host)
  );
}

function createLocalizer<Table>(english: Dictionary, dictionary: Dictionary): Localizer<Table> {
  const describe = ({ code, params, details, message }: ErrorData): string => {
    const template = code && dictionary[details?.wording ?? code];
    if (!template && !dictionary.mayHaveRun) return message;
    const text = template
      ? fill(template, params, describe).trim()
      : message.replace(` ${protocolStrings.mayHaveRun}`, '');
    return details?.mayHaveRun
      ? `${text} ${dictionary.mayHaveRun ?? protocolStrings.mayHaveRun}`
      : text;
  };
  const core: Dictionary = coreStrings;
  return {
    t: (key, params) => fill(dictionary[key] ?? english[key] ?? core[key] ?? key, params, describe),
    describe,
    with: (other) => createLocalizer(other, dictionary),
  };
}

/** One observer serves every element, for as long as there is any. */
const followers = new Set<() => void>();
let observer: MutationObserver | undefined;

/** Follows the `lang` around an element, and the playground's `strings`. */
export class LocalizeController<Table extends Dictionary = object> implements ReactiveController {
  private language = '';
  private readonly translation;
  private readonly overrides;
  private cache?: { sources: unknown[]; localizer: Localizer<Table> };

  constructor(
    private readonly host: ReactiveElement,
    private readonly english?: Table,
  ) {
    host.addController(this);
    this.translation = new LazyModule(host, () => translationFor(this.language));
    this.overrides = new ContextConsumer(host, { context: stringsContext, subscribe: true });
  }

  get value(): Localizer<Table> {
    const sources = [this.translation.value?.default, this.overrides.value];
    if (!this.cache || !sameItems(sources, this.cache.sources)) {
      const localizer = createLocalizer<Table>(this.english ?? {}, {
        ...sources[0],
        ...sources[1],
      });
      this.cache = { sources, localizer };
    }
    return this.cache.localizer;
  }

  get t(): Translate<Table> {
    return this.value.t;
  }

  hostConnected(): void {
    observer ??= new MutationObserver(() => followers.forEach((follow) => follow()));
    for (const root of [document, this.host.getRootNode()])
      observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
    followers.add(this.follow);
    this.follow();
  }

  hostDisconnected(): void {
    followers.delete(this.follow);
    if (!followers.size) observer?.disconnect();
  }

  private readonly follow = (): void => {
    const language = languageOf(this.host);
    if (language === this.language) return;
    this.language = language;
    this.host.requestUpdate();
  };
}
