const create = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};

/** A choice that holds on every page of the demo. */
function menu(name, label, options, apply) {
  const items = Object.entries(options).map(([value, text]) => new Option(text, value));
  const select = create('select', { name, ariaLabel: label, autocomplete: 'off' }, ...items);
  const key = `demo-${name}`;
  const restore = () => {
    select.value = localStorage.getItem(key) ?? items[0].value;
    apply(select.value);
  };
  select.addEventListener('change', () => {
    localStorage.setItem(key, select.value);
    apply(select.value);
  });
  // Back can bring up a page as it was left, before the choice changed.
  addEventListener('pageshow', restore);
  restore();
  return select;
}

const PAGES = {
  '/': 'Embedding',
  '/tutorial.html': 'Tutorial',
  '/assistant.html': 'Assistant',
  '/themes.html': 'Themes',
  '/builder.html': 'Builder',
  '/docs/': 'Reference',
};
const link = ([href, text]) =>
  create('a', { href, ariaCurrent: href === location.pathname ? 'page' : null }, text);

document.querySelector('nav')?.append(
  create('strong', {}, 'mcp-playground'),
  ...Object.entries(PAGES).map(link),
  menu('scheme', 'Colour scheme', { '': 'System', light: 'Light', dark: 'Dark' }, (scheme) => {
    document.documentElement.dataset.scheme = scheme;
  }),
  menu(
    'language',
    'Language of the playgrounds',
    { en: 'English', 'zh-Hant': '繁體中文', 'zh-Hans': '简体中文', ja: '日本語' },
    (lang) => {
      for (const box of document.querySelectorAll('mcp-playground, mcp-install')) box.lang = lang;
    },
  ),
);

// Each example's HTML is taken from this page's own source, so the two cannot differ.
const source = await fetch(location.pathname)
  .then((response) => response.text())
  .catch(() => ''); // Leaving the page cuts the request off.
const samples = [...source.matchAll(/^( *)<!-- example -->\n([^]*?)\n *<!-- end -->/gm)];
document.querySelectorAll('.example > pre').forEach((pre, index) => {
  const [, indent, markup] = samples[index] ?? [];
  if (markup) pre.textContent = markup.replaceAll(new RegExp(`^${indent}`, 'gm'), '');
});
