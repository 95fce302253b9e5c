export { examplesOf } from '../examples.js';
export {
  foldPreview,
  hasFewFields,
  requiredFirst,
  showsRootType,
  splitChoices,
} from './folding.js';
export { LIST_OF, descendantsOf, inputOutlineOf, outlineOf } from './outline.js';
export { say, type Translate } from './phrase.js';
export type * from './types.js';
export { displayValue, outlineStrings, wordParameter, type Side, type Wording } from './wording.js';
