// For a script tag on every page of a site: loads the elements once a page needs one of them.
import { passOnSignInAnswer } from './auth/return.js';
import { importElements, importForm, importRecording } from './elements/loader-imports.js';
import { linkIn } from './elements/playground/links/link-address.js';
import { onNavigate } from './elements/playground/links/navigation.js';
import { isNearViewport, NEAR_VIEWPORT } from './elements/viewport.js';
import { needsLocalNetworkClick } from './protocol/diagnosis/local-network.js';

const TAGS = `mcp-playground, mcp-server, mcp-server-status, mcp-tool-list, mcp-resource-list,
mcp-prompt-list, mcp-tool-form, mcp-tool-reference, mcp-result-view, mcp-wire-log, mcp-assistant,
mcp-install`;

/** On a slow line the elements get this long to themselves, so that they connect while the form loads. */
const HEAD_START_MILLISECONDS = 270;

const waiting = new AbortController();
const arrivals = new MutationObserver(watchTags);
const viewport = new IntersectionObserver((entries) => {
  const near = entries.filter(({ isIntersecting }) => isIntersecting).map(({ target }) => target);
  if (near.length) load(findTags().filter((tag) => near.includes(standIn(tag))));
}, NEAR_VIEWPORT);

const findTags = () => [...document.querySelectorAll(TAGS)];

/** A site may hide a tag until it is defined, and then only its parent has a place on the page. */
const standIn = (tag: Element) =>
  (/none|contents/.test(getComputedStyle(tag).display) && tag.parentElement) || tag;

/** Whether a tag has work to do wherever it stands. */
function isNeededNow(tag: Element): boolean {
  const { hash } = location;
  return (
    tag.matches('[loading=eager]') ||
    (tag.matches('[share]') && linkIn(hash) !== undefined) ||
    (tag.matches('[anchors]') && hash !== '' && !document.getElementById(hash.slice(1)))
  );
}

function watchTags(): void {
  const tags = findTags();
  const needed = tags.filter(isNeededNow);
  if (needed.length) load(needed);
  else for (const tag of tags) viewport.observe(standIn(tag));
}

function load(tags: Element[]): void {
  waiting.abort();
  arrivals.disconnect();
  viewport.disconnect();
  loadElements();
  // What these boxes would ask for next follows the elements. They try again if it fails.
  const connecting = tags.filter(
    (tag) => tag.matches('mcp-playground, mcp-server') && !tag.closest('[loading=manual]'),
  );
  const valuesOf = (name: string) =>
    new Set(connecting.flatMap((tag) => tag.getAttribute(name) || []));
  const snapshots = valuesOf('snapshot');
  for (const href of snapshots) addHint({ rel: 'preload', as: 'fetch', href });
  // Opening a connection to another host takes up to three round trips, and sends no request.
  const connections = [...valuesOf('endpoint')]
    .filter((url) => /^https?:/i.test(url) && !needsLocalNetworkClick(url))
    .map((href) => addHint({ rel: 'preconnect', href }));
  const preload = () => {
    // Such a hint has no load event.
    for (const hint of connections) hint.remove();
    void Promise.allSettled([
      connecting.some((tag) => tag.matches('[tool],[selected]')) && importForm(),
      snapshots.size && importRecording(),
    ]);
  };
  setTimeout(preload, HEAD_START_MILLISECONDS);
}

function loadElements(retryDelay = 1000): void {
  importElements().catch((error: unknown) => {
    console.warn(error);
    setTimeout(() => loadElements(retryDelay * 2), retryDelay);
  });
}

function addHint(hint: Partial<HTMLLinkElement>): HTMLLinkElement {
  const link = Object.assign(document.createElement('link'), { crossOrigin: '' }, hint);
  link.onload = link.onerror = () => link.remove();
  return document.head.appendChild(link);
}

passOnSignInAnswer();
// An observer would report only after the first frame, which the request need not wait for.
const near = findTags().filter((tag) => isNearViewport(standIn(tag)));
if (near.length) load(near);
else {
  arrivals.observe(document, { childList: true, subtree: true, attributeFilter: ['loading'] });
  onNavigate(watchTags, waiting.signal);
}
