import { resultStrings } from '../../locales/en/result.js';
import { LocalizeController, type Translate } from '../controllers/localize.js';
import { InternalElement } from '../element.js';

export type TranslateResult = Translate<typeof resultStrings>;

/** An internal element of the result view, with its texts. */
export abstract class Piece extends InternalElement {
  protected readonly localize = new LocalizeController(this, resultStrings);
}
