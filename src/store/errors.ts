import { errorsFrom } from '../base/errors.js';
import { coreStrings } from '../locales/en/core.js';

export const storeError = errorsFrom(coreStrings);
