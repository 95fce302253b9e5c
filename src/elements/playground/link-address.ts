export const LINK_NAME = 'mcp-playground';

// After `#`, or as a parameter of a hash route, where a router passes over it.
const LINK = new RegExp(`[#?&]${LINK_NAME}=(.*)`);

/** The encoded link in an address's hash, if there is one. */
export const linkIn = (hash: string): string | undefined => LINK.exec(hash)?.[1];

export const withoutLink = (hash: string): string => hash.replace(LINK, '');
