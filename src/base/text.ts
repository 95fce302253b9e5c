/** An error among them is a message within the message, and is translated along with it. */
export type Params = Record<string, string | number | Error>;

/** Fills the `{name}` places of a message. */
export const fill = (
  template: string,
  params: Params = {},
  describe = (error: Error) => error.message,
): string =>
  template.replace(/\{(\w+)\}/g, (place, name: string) => {
    const value = params[name] ?? place;
    return value instanceof Error ? describe(value) : String(value);
  });

/** The source of a pattern that matches `text` as it is. */
export const escapePattern = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
