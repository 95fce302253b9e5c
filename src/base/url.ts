/** Decodes a part of a URL, or leaves it as it is where it is not percent-encoded. */
export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** `URL.parse`, which Safari 17 lacks. */
export const parseUrl = (url: string, base?: string): URL | undefined =>
  URL.canParse(url, base) ? new URL(url, base) : undefined;
/** The URL, if it is absolute and one that a page may safely link to. */
export function safeUrl(text: string, schemes = /^(https?|mailto):$/): URL | undefined {
  const url = parseUrl(text);
  return url && schemes.test(url.protocol) ? url : undefined;
}

export const webUrl = (text: string): URL | undefined => safeUrl(text, /^https?:$/);
