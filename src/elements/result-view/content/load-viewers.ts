/** Trees, tables, media and the search of a long text, which a plain result does without. */
export const loadViewers = () => import('../data/viewers.js');
