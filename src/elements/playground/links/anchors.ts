import { percentDecoded } from '../../../base/url.js';
import { anchorOf, findEntry } from '../../../store/catalogue.js';
import type { Feature } from '../opt-in.js';
import { onNavigate } from './navigation.js';

const currentAnchor = () => percentDecoded(location.hash.slice(1));

/** `#name` selects a tool, and selecting one sets it. Any other hash is the page's own. */
export const followAnchors: Feature = (root, store, signal) => {
  let seen: string | undefined;
  /** An anchor that no list has had yet. */
  let waiting = '';
  let before = store.state.selected;

  const open = () => {
    const entry = waiting && findEntry(store.state.catalogue, waiting);
    if (!entry || entry instanceof Error) return;
    waiting = '';
    before = entry;
    store.select(entry);
    // A heading of that name has been scrolled to already.
    if (!document.getElementById(anchorOf(entry))) root.scrollIntoView({ block: 'nearest' });
  };

  const write = () => {
    const { selected, selection } = store.state;
    // What the page selects to begin with leaves its address alone.
    const isChange = selected && selected.key !== before?.key && (before ?? selection.key);
    before = selected ?? before;
    if (!isChange || selection.isRestored) return;
    waiting = '';
    seen = anchorOf(selected);
    history.replaceState(history.state, '', `${location.href.split('#')[0]}#${encodeURI(seen)}`);
  };

  onNavigate((clicked) => {
    if (currentAnchor() === seen && clicked !== location.hash) return;
    waiting = seen = currentAnchor();
    const isLazy = root.getAttribute('loading') !== 'manual';
    if (waiting && isLazy && !document.getElementById(waiting)) store.servers.start();
    open();
  }, signal);
  const unsubscribe = store.subscribe(() => {
    open();
    write();
  });
  signal.addEventListener('abort', unsubscribe);
};
