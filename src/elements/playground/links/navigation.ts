/**
 * Calls `listener` now, and whenever the page's address may have changed. `clicked` is the hash of
 * a link that was followed, which may be the one that is there already.
 */
export function onNavigate(listener: (clicked?: string) => void, signal: AbortSignal): void {
  const notify = () => listener();
  addEventListener('hashchange', notify, { signal });
  // A site's router may follow a link with `pushState`, of which only the Navigation API tells.
  const { navigation } = window as { navigation?: EventTarget };
  navigation?.addEventListener('currententrychange', notify, { signal });
  const onClick = (event: MouseEvent) => {
    const anchor = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
    if (!anchor?.hash || event.ctrlKey || event.metaKey || event.shiftKey) return;
    setTimeout(() => signal.aborted || listener(anchor.hash));
  };
  addEventListener('click', onClick, { signal, capture: true });
  listener();
}
