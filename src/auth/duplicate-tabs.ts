// A duplicated tab starts with a copy of the grant. A service that rotates refresh tokens takes a
// second use of one for theft and ends the sign-in, so the copies take turns and share what they get.
import { createStore, get, set } from 'idb-keyval';
import { calculatePKCECodeChallenge as sha256 } from 'oauth4webapi';
import { ignore, sleep } from '../base/async.js';
import { readGrant, withoutTokens, writeGrant, type Grant } from './grant.js';
import { isCopiedWithTab } from './storage.js';

const NAME = 'mcp-playground:1:refresh';
const ANSWER_MILLISECONDS = 2000;

/**
 * The newest generation of each sign-in, under a hash of its id. It holds no token. A write to
 * `localStorage` would not do, since it may reach another tab later than the lock does.
 */
const generations = createStore(NAME, 'generations');

const channels = new Map<string, BroadcastChannel>();

const mayHaveCopies = (endpoint: string) =>
  isCopiedWithTab('oauth', endpoint) && Boolean(globalThis.navigator?.locks);

/** Listens to the copies of the endpoint's present grant, and no longer to those of an earlier one. */
export function followCopies(endpoint: string): BroadcastChannel | undefined {
  const grant = readGrant(endpoint);
  const name = grant?.refreshToken && mayHaveCopies(endpoint) && `${NAME}:${grant.id}`;
  if (channels.get(endpoint)?.name === name) return channels.get(endpoint);
  channels.get(endpoint)?.close();
  channels.delete(endpoint);
  if (!name) return undefined;

  const channel = new BroadcastChannel(name);
  channel.onmessage = ({ data: theirs }: MessageEvent<Grant>) => {
    const ours = readGrant(endpoint);
    if (ours?.id !== theirs.id) return;
    if (theirs.generation > ours.generation) writeGrant(endpoint, theirs);
    if (theirs.generation < ours.generation) channel.postMessage(ours);
  };
  channels.set(endpoint, channel);
  return channel;
}

/**
 * Runs `redeem`, unless a copy has used the refresh token of `grant`. Then it takes over that copy's
 * tokens or, if the copy is not there to answer, signs this tab out alone.
 */
export async function redeemOnce(
  endpoint: string,
  grant: Grant,
  redeem: () => Promise<void>,
): Promise<void> {
  const channel = followCopies(endpoint);
  if (!channel) return redeem();
  const key = await sha256(grant.id);
  const record = async (generation: number) => set(key, generation, generations);
  const recorded = async () => get<number>(key, generations);
  const isCurrent = () => readGrant(endpoint)?.refreshToken === grant.refreshToken;

  await navigator.locks.request(`${NAME}:${key}`, async () => {
    const newest = (await recorded().catch(ignore)) ?? 0;
    if (newest > grant.generation) {
      if (isCurrent()) await askCopies(channel, grant, newest);
      if (isCurrent()) writeGrant(endpoint, withoutTokens(grant));
      return;
    }
    // Beforehand, since this tab may close while its request is out.
    await record(grant.generation + 1).catch(ignore);
    try {
      if (isCurrent()) await redeem();
    } finally {
      // The service was down, or it does not rotate.
      if (isCurrent()) await record(grant.generation).catch(ignore);
      else followCopies(endpoint)?.postMessage(readGrant(endpoint));
    }
  });
}

/** Shows the copies an outdated grant, which they answer with theirs. */
function askCopies(channel: BroadcastChannel, outdated: Grant, newest: number): Promise<void> {
  const answered = new AbortController();
  const onMessage = ({ data }: MessageEvent<Grant>) => {
    if (data.generation >= newest) answered.abort();
  };
  channel.addEventListener('message', onMessage);
  channel.postMessage(outdated);
  return sleep(ANSWER_MILLISECONDS, answered.signal)
    .catch(ignore)
    .finally(() => channel.removeEventListener('message', onMessage));
}
