const create = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};

function menu(label, options, onChange) {
  const items = Object.entries(options).map(([value, text]) => new Option(text, value));
  return create(
    'select',
    { ariaLabel: label, onchange: ({ target }) => onChange(target.value) },
    ...items,
  );
}

const PAGES = {
  '/': 'Embedding',
  '/assistant.html': 'Assistant',
  '/themes.html': 'Themes',
  '/builder.html': 'Builder',
};
const link = ([href, text]) =>
  create('a', { href, ariaCurrent: href === location.pathname ? 'page' : null }, text);

document.querySelector('nav')?.append(
  create('strong', {}, 'mcp-playground'),
  ...Object.entries(PAGES).map(link),
  menu('Colour scheme', { '': 'System', light: 'Light', dark: 'Dark' }, (scheme) => {
    document.documentElement.dataset.scheme = scheme;
  }),
  menu(
    'Language of the playgrounds',
    { en: 'English', 'zh-Hant': '繁體中文', 'zh-Hans': '简体中文', ja: '日本語' },
    (lang) => {
      for (const playground of document.querySelectorAll('mcp-playground')) playground.lang = lang;
    },
  ),
);

// Each example's HTML is taken from this page's own source, so the two cannot differ.
const source = await (await fetch(location.pathname)).text();
const samples = [...source.matchAll(/^( *)<!-- example -->\n([^]*?)\n *<!-- end -->/gm)];
document.querySelectorAll('.example > pre').forEach((pre, index) => {
  const [, indent, markup] = samples[index] ?? [];
  if (markup) pre.textContent = markup.replaceAll(new RegExp(`^${indent}`, 'gm'), '');
});
