// The one module that decides what is secret, for the page and for the command line.
export { addArguments, replaceSecretArguments, withoutSecrets } from './secrets/arguments.js';
export { isLabelled } from './secrets/labels.js';
export { MASK, isMasked, maskStrings } from './secrets/mask.js';
export { isSecretName, secrecyOf } from './secrets/names.js';
export { maskRequestHeaders, maskResponseHeaders, maskUrl } from './secrets/requests.js';
export { Secrets } from './secrets/secrets.js';
export { isDistinctive, looksRandom } from './secrets/spellings.js';
