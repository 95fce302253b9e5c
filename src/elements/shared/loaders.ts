/** The form and the result view, which a page needs only once an entry is picked. */
export const loadWorkbench = () => import('./workbench.js');

export const loadIcons = () => import('../ui/server-icon.js');

export const loadMarkdown = () => import('../ui/markdown.js');

export const loadRichBlocks = () => import('../result-view/rich-blocks.js');
