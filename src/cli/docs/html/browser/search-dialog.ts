import { createSearch, type Match, type SearchEntry } from './search.js';

const MOST_RESULTS = 40;
const EXCERPT = { before: 30, length: 160 };

const create = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
) => Object.assign(document.createElement(tag), properties);

/** A script from a template runs from file:// too, and needs no Trusted Types policy. */
const loadIndex = (template: HTMLTemplateElement) =>
  new Promise<SearchEntry[]>((resolve, reject) => {
    const copy = document.importNode(template.content, true);
    copy.firstChild?.addEventListener('error', reject);
    copy.firstChild?.addEventListener('load', () =>
      resolve(Reflect.get(window, 'mcpSearchIndex') as SearchEntry[]),
    );
    document.head.append(copy);
  });

function excerptOf(text: string, query: string): string {
  const found = text.toLowerCase().indexOf(query.toLowerCase().split(' ')[0] ?? '');
  const start = found > 2 * EXCERPT.before ? found - EXCERPT.before : 0;
  return (start ? '…' : '') + text.slice(start, start + EXCERPT.length);
}

function createOption({ entry, anchor }: Match, index: number, query: string, root: URL) {
  const href = new URL(entry.href + (anchor ? `#${anchor}` : ''), root).href;
  const option = create('a', { href, id: `result-${index}`, role: 'option', tabIndex: -1 });
  option.append(
    create('strong', { textContent: entry.name }),
    anchor ? create('code', { textContent: anchor.split('/').slice(1).join(' › ') }) : '',
    create('span', { textContent: excerptOf(entry.text, query), dir: 'auto' }),
  );
  return option;
}

export function enableSearch(root: URL): void {
  const dialog = document.querySelector('dialog') as HTMLDialogElement;
  const input = dialog.querySelector('input') as HTMLInputElement;
  const list = dialog.querySelector('[role=listbox]') as HTMLElement;
  const status = dialog.querySelector('[role=status]') as HTMLElement;
  const template = dialog.querySelector('template') as HTMLTemplateElement;
  let search: Promise<ReturnType<typeof createSearch>> | undefined;
  let options: HTMLAnchorElement[] = [];
  let active = 0;

  function activate(index: number): void {
    active = (index + options.length) % options.length;
    options.forEach((option, place) => (option.ariaSelected = String(place === active)));
    input.setAttribute('aria-activedescendant', options[active]?.id ?? '');
    options[active]?.scrollIntoView({ block: 'nearest' });
  }

  async function update(): Promise<void> {
    const { none = '', loading = '', failed = '' } = status.dataset;
    if (!search) status.textContent = loading;
    search ??= loadIndex(template).then(createSearch);
    const find = await search.catch(() => (search = undefined));
    const query = input.value.trim();
    options = (find?.(query) ?? [])
      .slice(0, MOST_RESULTS)
      .map((match, index) => createOption(match, index, query, root));
    list.replaceChildren(...options);
    list.hidden = !options.length;
    input.ariaExpanded = String(!list.hidden);
    status.textContent = !find ? failed : list.hidden ? none.replace('{query}', () => query) : '';
    activate(0);
  }

  function open(): void {
    dialog.showModal();
    input.select();
    void update();
  }

  document.querySelector('#search')?.addEventListener('click', open);
  addEventListener('keydown', (event) => {
    const [target] = event.composedPath();
    const isTyping =
      target instanceof Element && target.matches('textarea, select, input:not([type=radio])');
    const isShortcut =
      event.ctrlKey || event.metaKey ? event.key === 'k' : event.key === '/' && !isTyping;
    if (!isShortcut) return;
    event.preventDefault();
    open();
  });
  input.addEventListener('input', () => void update());
  input.addEventListener('keydown', (event) => {
    if (event.isComposing) return;
    if (event.key === 'ArrowDown') activate(active + 1);
    else if (event.key === 'ArrowUp') activate(active - 1);
    // The index may still be on its way, and the results with it.
    else if (event.key === 'Enter')
      void Promise.allSettled([search]).then(() => options[active]?.click());
    else return;
    event.preventDefault();
  });
  dialog.addEventListener('click', ({ target }) => {
    if (target === dialog || (target as Element).closest('a, button')) dialog.close();
  });
}
