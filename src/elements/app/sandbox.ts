import { abortable, childController, sleep } from '../../base/async.js';
import { parseUrl, webUrl } from '../../base/url.js';
import { asObject } from '../../base/values.js';
import { appError } from './errors.js';

const PAGE = 'app-sandbox.html';
const READY = 'ui/notifications/sandbox-proxy-ready';
/** The sandbox page's own word for "I will not go on". */
const STOPPED = 'ui/notifications/sandbox-stopped';
// A frame fires `load` for an error page too, so only silence after it tells of a failure.
const WAIT_AFTER_LOAD = 2000;
const WAIT_IN_ALL = 30_000;

interface Place {
  url: URL;
  /** Whether the frame may have the origin of its URL. Otherwise its origin is opaque. */
  keepsOrigin?: boolean;
}

/** Where the sandbox page may be, best first. */
function placesOf(named?: string): Place[] {
  const resolve = (path: string, base: string) => webUrl(parseUrl(path, base)?.href ?? '') ?? [];
  if (named) {
    // The page accepts a real origin only where its copy lists this site.
    return [resolve(named, document.baseURI)]
      .flat()
      .flatMap((url) => (isOwn(url) ? [{ url }] : [{ url, keepsOrigin: true }, { url }]));
  }
  // This module is in dist/lib/elements/, or in a folder of chunks, ours or a bundler's.
  const here = import.meta.url;
  const up = here.includes('/lib/elements/') ? '../../' : '../';
  return [resolve(up + PAGE, here), resolve(`/${PAGE}`, location.href)]
    .flat()
    .filter((url, index, urls) => url.href !== urls[index - 1]?.href)
    .map((url) => ({ url }));
}

const isOwn = (url: URL) => url.origin === location.origin;

/** A single-page site answers every address with its own page, which should not run in a frame. */
const isAnotherPage = async (url: URL, signal: AbortSignal) =>
  isOwn(url) &&
  fetch(url, { signal }).then(
    async (response) => !(await response.text()).includes('data-mcp-app-sandbox'),
    () => false,
  );

function onNotice(frame: HTMLIFrameElement, method: string, act: () => void, signal: AbortSignal) {
  const listener = ({ source, data }: MessageEvent) => {
    if (source && source === frame.contentWindow && asObject(data).method === method) act();
  };
  addEventListener('message', listener, { signal });
}

async function becomesReady(frame: HTMLIFrameElement, parent: AbortSignal): Promise<boolean> {
  const control = childController(parent);
  const { signal } = control;
  const outcome = new Promise<boolean>((resolve) => {
    const fail = () => resolve(false);
    const failAfter = (wait: number) => void sleep(wait, signal).then(fail, fail);
    // The message and the event come in either order.
    const ready = new Promise<void>((done) => onNotice(frame, READY, done, signal));
    const loaded = new Promise((done) => frame.addEventListener('load', done, { signal }));
    void Promise.all([ready, loaded]).then(() => resolve(true));
    void loaded.then(() => failAfter(WAIT_AFTER_LOAD));
    onNotice(frame, STOPPED, fail, signal);
    failAfter(WAIT_IN_ALL);
  });
  return abortable(outcome, parent).finally(() => control.abort());
}

/** Puts a frame into `container`, and resolves once the sandbox page in it waits for an app. */
export async function openSandbox(
  container: Element,
  named: string | undefined,
  signal: AbortSignal,
): Promise<HTMLIFrameElement> {
  for (const { url, keepsOrigin } of placesOf(named)) {
    if (await isAnotherPage(url, signal)) continue;
    signal.throwIfAborted();
    const frame = document.createElement('iframe');
    frame.sandbox.add('allow-scripts', 'allow-forms');
    if (keepsOrigin) frame.sandbox.add('allow-same-origin');
    Object.assign(frame, { referrerPolicy: 'no-referrer', hidden: true, src: url.href });
    container.append(frame);
    if (await becomesReady(frame, signal)) return frame;
    frame.remove();
  }
  throw appError('appNoSandbox', { page: named || PAGE });
}

/** Calls `act` when the frame no longer holds the app that it was given. */
export function onLeave(frame: HTMLIFrameElement, act: () => void, signal: AbortSignal): void {
  onNotice(frame, STOPPED, act, signal);
  frame.addEventListener('load', act, { signal });
}
