import { errorsFrom } from '../../base/errors.js';
import { callsStrings } from '../../locales/en/calls.js';

export const gateError = errorsFrom(callsStrings);
