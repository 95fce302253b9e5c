import { existsSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { createShortlist } from '../../dist/lib/assistant/index.js';
import { heldOutRequests } from './shortlist-requests.js';

const shared = process.env.SHARED
  ? pathToFileURL(`${process.env.SHARED}/`)
  : new URL('../../../shared/', import.meta.url);
const read = (name) => JSON.parse(readFileSync(new URL(name, shared), 'utf8'));

export const hasCorpus = existsSync(new URL('requests.json', shared));
export const toolsOf = (server) => read(`corpus/${server}.json`).tools;

export const requestSets = {
  tuning: () => read('requests.json'),
  heldOut: () =>
    Object.entries(heldOutRequests).flatMap(([server, rows]) =>
      rows.map(([request, ...accept]) => ({ server, request, accept })),
    ),
};

/** For each request, the place of the first right tool in its shortlist, or -1. */
export function placesOf(requests) {
  const shortlists = {};
  return requests.map(({ server, request, accept }) => {
    shortlists[server] ??= createShortlist(toolsOf(server));
    return shortlists[server](request).findIndex(({ name }) => accept.includes(name));
  });
}
