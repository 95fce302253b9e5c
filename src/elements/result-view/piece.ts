import { resultStrings } from '../../locales/en/result.js';
import { LocalizeController, type Translate } from '../controllers/localize.js';
import { InternalElement } from '../element.js';

export type TranslateResult = Translate<typeof resultStrings>;

/** A piece of a run. It draws in the same task as its parent, so that no run shows by halves. */
export abstract class Piece extends InternalElement {
  protected readonly localize = new LocalizeController(this, resultStrings);

  protected override scheduleUpdate(): void {
    this.performUpdate();
  }
}
