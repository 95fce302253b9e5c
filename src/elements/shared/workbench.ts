// All that a first call needs, so that it loads together.
import { resultStyles } from '../result-view/styles.js';
import { formStyles } from '../tool-form/styles.js';
import { longTextStyles } from '../ui/long-text.js';
import { proseStyles } from '../ui/prose.js';

export { perform } from '../../store/calls/perform.js';
export { RunView } from '../result-view/run-view.js';
export { FormView } from '../tool-form/form-view.js';

export const styles = [formStyles, resultStyles, longTextStyles, proseStyles];
