import { hashText } from '../../base/hash.js';
import { Persistence } from '../../store/persistence/persistence.js';
// This also has links and anchors start first, so that what they ask for is known here.
import { linkFor, pageAddress } from './links/index.js';
import type { Feature } from './opt-in.js';

const SAVE_DELAY = 500;

/** The boxes that are running, each with its page. */
const taken = new Set<string>();

function currentPage(): string {
  const { url, route } = pageAddress(() => false);
  // A hash, since an address can hold anything.
  return String(hashText(url + route));
}

type Box = Element & { tool?: string; persist?: boolean };

/** An element's id, or else its position among its like, after that of the shadow host around it. */
function placeOf(element: Box): string {
  const root = element.getRootNode() as Document | ShadowRoot;
  const { id, localName, tool, persist } = element;
  const like = [...root.querySelectorAll<Box>(CSS.escape(localName))].filter(
    (each) => !each.id && each.tool === tool && each.persist === persist,
  );
  const own = id ? `#${id}` : `${tool ?? ''}:${like.indexOf(element)}`;
  return root instanceof ShadowRoot ? `${placeOf(root.host)} ${localName}${own}` : own;
}

/** Keeps the selection, the drafts and the history for the tab. */
export const persist: Feature = (root, store, signal) => {
  const page = currentPage();
  let box = placeOf(root);
  while (taken.has(page + box)) box += '+';
  taken.add(page + box);

  const linkHash = () => {
    const link = linkFor(root, store);
    return link === undefined ? undefined : hashText(link);
  };
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const hash = linkHash();
  const link = hash === undefined ? undefined : { hash, isFollowed: visit?.type === 'navigate' };
  const persistence = new Persistence(store, page, box, link);

  let timer: ReturnType<typeof setTimeout> | undefined;
  const save = () => {
    clearTimeout(timer);
    timer = undefined;
    persistence.save(linkHash());
  };
  const follow = () => {
    persistence.restore();
    timer ??= setTimeout(save, SAVE_DELAY);
  };
  const unsubscribe = store.subscribe(follow);
  follow();

  const leave = () => {
    // A router may have changed the address around this element, and a reload opens the new one.
    persistence.moveTo(currentPage());
    save();
  };
  addEventListener('pagehide', leave, { signal });
  // A tab in the background may be discarded with no further event.
  document.addEventListener('visibilitychange', leave, { signal });
  signal.addEventListener('abort', () => {
    unsubscribe();
    save();
    taken.delete(page + box);
  });
};
