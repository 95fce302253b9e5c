import { errorsFrom } from '../../base/errors.js';
import { installStrings } from '../../locales/en/install.js';

export const installError = errorsFrom(installStrings);
