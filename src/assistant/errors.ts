import { errorsFrom } from '../base/errors.js';
import { assistantStrings } from '../locales/en/assistant.js';

export const assistantError = errorsFrom(assistantStrings);
