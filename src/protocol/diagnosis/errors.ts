import { errorsFrom } from '../../base/errors.js';
import { diagnosisStrings } from '../../locales/en/diagnosis.js';

export const diagnosis = errorsFrom(diagnosisStrings);
