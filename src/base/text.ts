export type Params = Record<string, string | number>;

/** Fills the `{name}` places of a message. */
export const fill = (template: string, params: Params = {}): string =>
  template.replace(/\{(\w+)\}/g, (place, name: string) => String(params[name] ?? place));

/** The source of a pattern that matches `text` as it is. */
export const escapePattern = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
