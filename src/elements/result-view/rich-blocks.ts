// The blocks that a plain text result does without.
import { dataStyles } from './data-styles.js';

export { DataBlock } from './data-block.js';
export { FoldedBlock } from './folded-block.js';
export { LinkBlock, MediaBlock } from './media-blocks.js';
export { TextSearch } from './text-search.js';

export const styles = [dataStyles];
