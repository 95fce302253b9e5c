import { errorsFrom } from '../../base/errors.js';
import { appStrings } from '../../locales/en/app.js';

export const appError = errorsFrom(appStrings);
