import { appMessages } from '../../locales/en/app.js';
import { errorsFrom } from '../../protocol/errors.js';

export const appError = errorsFrom(appMessages);
