import { SITE_HOST } from '../../site-host.js';
import { readPreference, savePreference } from './preferences.js';

const COPIED_MS = 1500;

export function addCopyButtons(): void {
  const { copy = '', copied = '' } = document.body.dataset;
  for (const code of document.querySelectorAll('.code code')) {
    const button = document.createElement('button');
    Object.assign(button, { className: 'copy', textContent: copy, ariaLive: 'polite' });
    const write = async () => {
      await navigator.clipboard.writeText(code.textContent);
      button.textContent = copied;
      setTimeout(() => (button.textContent = copy), COPIED_MS);
    };
    // A page on plain HTTP has no clipboard, so the code is selected for the reader to copy.
    const select = () => getSelection()?.selectAllChildren(code);
    button.addEventListener('click', () => void write().catch(select));
    code.closest('.code')?.append(button);
  }
}

/** Where the endpoint is a path, only the browser knows the host that a request goes to. */
export function fillInHost(root: URL): void {
  if (root.protocol === 'file:') return;
  const endpoint = document.querySelector('#endpoint');
  if (endpoint?.textContent.startsWith('/')) endpoint.prepend(root.origin);
  document.querySelectorAll('.host-note').forEach((note) => note.remove());
  for (const piece of document.querySelectorAll(':is(#request, #install) :is(code, code > span)'))
    for (const node of piece.childNodes)
      if (node instanceof Text) node.data = node.data.replace(`https://${SITE_HOST}`, root.origin);
}

/** The reader's language and client hold from page to page. */
export function rememberTabs(): void {
  const tabs = document.querySelectorAll<HTMLInputElement>(':is(#request, #install) input');
  for (const tab of tabs) {
    if (readPreference(tab.name) === tab.value) tab.checked = true;
    tab.addEventListener('change', () => savePreference(tab.name, tab.value));
  }
}

export function showCurrentLink(): void {
  const menu = document.querySelector<HTMLElement>('#menu');
  const link = menu?.querySelector<HTMLElement>('[aria-current]');
  if (!menu || !link) return;
  const scroll = () => {
    if (link.offsetTop + link.offsetHeight > menu.clientHeight)
      menu.scrollTop = link.offsetTop - menu.clientHeight / 2;
  };
  menu.addEventListener('toggle', scroll);
  menu.addEventListener('click', ({ target }) => {
    if (target instanceof HTMLAnchorElement && menu.matches(':popover-open')) menu.hidePopover();
  });
  requestAnimationFrame(scroll);
}

/** Unfolds the way to a linked parameter, which not every browser does by itself. */
export function revealTarget(): void {
  const target = document.querySelector(':target');
  if (!target?.closest('details')) return;
  for (let fold; (fold = target.closest<HTMLDetailsElement>('details:not([open])'));)
    fold.open = true;
  target.scrollIntoView();
}
