/** What the default layout shows of the selection: its form, or what it takes and returns. */
export type View = 'try' | 'reference';
