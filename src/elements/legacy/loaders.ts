export const loadMarkdown = () => import('../ui/markdown.js');

export const loadRichBlocks = () => import('../result-view/rich-blocks.js');
