/** A message within a message, which is translated along with it. */
export interface Detail {
  message: string;
  /** The JSON Pointer of the value that it is about. */
  pointer?: string;
}

export type Params = Record<string, string | number | Detail | Detail[]>;

/** Fills the `{name}` places of a message. */
export const fill = (
  template: string,
  params: Params = {},
  describe = (detail: Detail) => detail.message,
): string =>
  template.replace(/\{(\w+)\}/g, (place, name: string) => {
    const value = params[name] ?? place;
    if (typeof value !== 'object') return String(value);
    if (!Array.isArray(value)) return describe(value);
    return value
      .map((detail) => (detail.pointer ? `${detail.pointer}: ` : '') + describe(detail))
      .join(' ');
  });

/** The source of a pattern that matches `text` as it is. */
export const escapePattern = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** A pattern that matches any of the names as a whole. In them, `*` is a wildcard. */
export const namePattern = (globs: string[]): RegExp =>
  new RegExp(
    `^(${globs.map((glob) => glob.split('*').map(escapePattern).join('.*')).join('|')})$`,
    's',
  );

export const splitWords = (text = ''): string[] => text.split(/\s+/).filter(Boolean);

/** A pattern that finds `text` as it is, in any case. */
export const literalPattern = (text: string, flags = 'i'): RegExp =>
  new RegExp(escapePattern(text), flags);

/** The start of a long text, as a copy: a slice would keep the whole text in memory. */
export const clip = (text: string, length: number): string =>
  text.length > length ? structuredClone(`${text.slice(0, length)}…`) : text;
