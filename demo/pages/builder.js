const form = document.querySelector('form');
const language = document.querySelector('nav [name=language]');
const code = document.querySelector('#code');
const copy = document.querySelector('#copy');
let preview = document.querySelector('mcp-playground');
let previewedTag = '';

/** JSON reads best between single quotes. */
function quote(value) {
  const text = value.replaceAll('&', '&amp;');
  return text.includes('"') ? `'${text.replaceAll("'", '&#39;')}'` : `"${text}"`;
}

const isToken = ({ name }) => name.startsWith('--');

function readAttribute({ name, type, value, checked }) {
  if (type === 'checkbox') return checked ? [[name, '']] : [];
  const text = (name === 'tools' ? value.replace(/[\s,]+/g, ' ') : value).trim();
  return text ? [[name, text]] : [];
}

const readAttributes = () => [
  ...[...form.elements].filter((field) => !isToken(field)).flatMap(readAttribute),
  ...(language.value === 'en' ? [] : [['lang', language.value]]),
];

const readTokens = () =>
  [...form.elements]
    .filter((field) => isToken(field) && field.value !== field.defaultValue)
    .map(({ name, value, type }) => [name, type === 'range' ? `${value}px` : value]);

function tagOf(attributes) {
  const pairs = attributes.map(([name, value]) =>
    value ? ` ${name}=${quote(value)}` : ` ${name}`,
  );
  return `<mcp-playground${pairs.join('')}></mcp-playground>`;
}

/** Only a new element shows how the tag starts, as `loading` and `view` decide. */
function replacePreview(attributes) {
  const fresh = document.createElement('mcp-playground');
  for (const [name, value] of attributes) fresh.setAttribute(name, value);
  fresh.addEventListener('mcp-select', keepSelection);
  preview.replaceWith(fresh);
  preview = fresh;
}

function apply() {
  const attributes = readAttributes();
  const tag = tagOf(attributes);
  if (tag !== previewedTag) replacePreview(attributes);
  previewedTag = tag;
  const rules = readTokens().map(([name, value]) => `    ${name}: ${value};\n`);
  preview.style.cssText = rules.join('');
  code.textContent = [
    '<script type="module" src="/mcp-playground/mcp-playground.js"></script>',
    tag,
    ...(rules.length ? [`<style>\n  mcp-playground {\n${rules.join('')}  }\n</style>`] : []),
  ].join('\n');
  copy.textContent = 'Copy';
}

function keepSelection() {
  const { tool, selected, args } = form.elements;
  if (tool.value.trim() || selected.value === (preview.selected ?? '')) return;
  selected.value = preview.selected ?? '';
  // The preview shows this already, unless `args` is now meant for the new tool.
  if (!args.value.trim()) previewedTag = tagOf(readAttributes());
  apply();
}

copy.addEventListener('click', async () => {
  await navigator.clipboard.writeText(code.textContent);
  copy.textContent = 'Copied';
});
// Text waits for its change event, so that a half-typed URL is never contacted.
form.addEventListener('input', ({ target }) => isToken(target) && apply());
form.addEventListener('change', apply);
form.addEventListener('submit', (event) => event.preventDefault());
language.addEventListener('change', apply);
// After Back, the browser has put the fields' values back by then.
addEventListener('pageshow', apply);
