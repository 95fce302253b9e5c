/** Starts each `state`, which also names the channel on which that sign-in's answer comes back. */
export const STATE_PREFIX = 'mcp-playground.';

/**
 * On a site that has no callback page, sign-in returns to the page itself, in the popup.
 * This hands the answer over as that page would, and does nothing on any other visit.
 */
export function passOnSignInAnswer(): void {
  const search = globalThis.location?.search;
  const state = new URLSearchParams(search).get('state');
  if (!state?.startsWith(STATE_PREFIX)) return;
  const channel = new BroadcastChannel(state);
  channel.onmessage = () => close();
  channel.postMessage(search);
}
