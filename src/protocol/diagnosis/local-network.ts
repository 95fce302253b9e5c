const LOOPBACK = /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost\.?)$/;
// `URL` has already put an IP address into its one canonical spelling.
const PRIVATE =
  /^((0|10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+|\[(f[cde]\w\w:.*|::(ffff:.*)?)\]|.+\.local\.?|)$/;

export const isLoopback = (hostname: string): boolean => LOOPBACK.test(hostname);

export const isLocal = (hostname: string): boolean =>
  isLoopback(hostname) || PRIVATE.test(hostname);

/** True where a public page would reach into the reader's own machine or network. */
export const needsLocalNetworkClick = (url: string): boolean =>
  !isLocal(globalThis.location?.hostname ?? '') &&
  /^https?:/i.test(url) &&
  URL.canParse(url) &&
  isLocal(new URL(url).hostname);
