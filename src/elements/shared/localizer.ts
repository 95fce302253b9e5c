import type { ReactiveController, ReactiveElement } from 'lit';
import { ignore } from '../../base/async.js';
import { translationFor } from '../../locales/index.js';
import type { Dictionary } from '../../locales/strings.js';

export function languageOf(element: Element | undefined): string {
  if (!element) return '';
  return (
    element.closest('[lang]')?.getAttribute('lang') ??
    languageOf((element.getRootNode() as ShadowRoot).host)
  );
}

/** Follows the `lang` around an element, and loads its dictionary. */
export class Localizer implements ReactiveController {
  dictionary: Dictionary = {};
  loading?: Promise<void>;
  private language?: string;
  private observer?: MutationObserver;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostConnected(): void {
    this.observer = new MutationObserver(() => this.follow());
    for (const root of [document, this.host])
      this.observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
    this.follow();
  }

  hostDisconnected(): void {
    this.observer?.disconnect();
  }

  private follow(): void {
    const language = languageOf(this.host);
    if (language === this.language) return;
    this.language = language;
    const use = (dictionary: Dictionary) => {
      if (language !== this.language) return;
      this.dictionary = dictionary;
      this.host.requestUpdate();
    };
    this.loading = translationFor(language)?.().then((module) => use(module.default), ignore);
    if (!this.loading) use({});
  }
}
