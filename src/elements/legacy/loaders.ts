export const loadRichBlocks = () => import('../result-view/rich-blocks.js');
