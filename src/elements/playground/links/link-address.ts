export const LINK_NAME = 'mcp-playground';

const WHOLE_HASH = new RegExp(`^#${LINK_NAME}=(.*)`);
const ROUTE_PARAMETER = new RegExp(`[?&]${LINK_NAME}=([^&]*)`);

/** The encoded link in a hash: all of it, or a route's parameter, which a router may respell. */
export const linkIn = (hash: string): string | undefined =>
  WHOLE_HASH.exec(hash)?.[1] ?? ROUTE_PARAMETER.exec(hash)?.[1]?.replaceAll('+', '%20');
