/** English alone needs a singular. A key of its own would stay English in a page's `strings`. */
export const singular = (text: string): string => text.replace(/(?<=(^| )1 (row|byte))s$/, '');
