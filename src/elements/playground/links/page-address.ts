import { isDistinctive, secrecyOf } from '../../../base/secrets.js';
import { LINK_NAME } from './link-address.js';

/** `#/guide`, `#!guide` and `#docs/guide`, as against a heading's anchor. */
const HASH_ROUTE = /^#(!|[^=?]*\/)/;
const ABSOLUTE_URL = /^([a-z][\w+.-]*:)?\/\//i;

/** This page's address, without the parameters that hold a secret or lead to a server. */
export function pageAddress(isPrivate: (value: string) => boolean): { url: string; route: string } {
  const [, path = '', query = ''] = /^([^?]*)(.*)/.exec(location.hash) ?? [];
  return {
    url: location.origin + location.pathname + ordinaryParameters(location.search, isPrivate),
    route: HASH_ROUTE.test(path) ? path + ordinaryParameters(query, isPrivate) : '',
  };
}

function ordinaryParameters(query: string, isPrivate: (value: string) => boolean): string {
  const all = new URLSearchParams(query);
  const isSignInAnswer = all.has('code') && all.has('state');
  const isOrdinary = ([name, value]: [string, string]) => {
    const secrecy = name === 'code' ? 'possible' : secrecyOf(name);
    if (name === LINK_NAME) return false;
    if (isSignInAnswer && ['code', 'state'].includes(name)) return false;
    if (name === 'endpoint' || ABSOLUTE_URL.test(value) || isPrivate(value)) return false;
    return secrecy === 'plain' || (secrecy === 'possible' && !isDistinctive(value));
  };
  // Each pair keeps its spelling, which the site may depend on.
  const kept = query
    .slice(1)
    .split('&')
    .filter((pair) => [...new URLSearchParams(pair)].some(isOrdinary));
  return kept.length ? `?${kept.join('&')}` : '';
}
