import { errorsFrom } from '../base/errors.js';
import { signInStrings } from '../locales/en/sign-in.js';

export const authError = errorsFrom(signInStrings);
