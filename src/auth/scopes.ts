/** Each name of these space-separated lists, once. */
export const scopeNames = (...lists: (string | undefined)[]): string[] => [
  ...new Set(lists.join(' ').match(/\S+/g)),
];
