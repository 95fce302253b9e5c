const form = document.querySelector('form');
const preview = document.querySelector('mcp-playground');

/** JSON reads best between single quotes. */
function quote(value) {
  const text = value.replaceAll('&', '&amp;');
  return text.includes('"') ? `'${text.replaceAll("'", '&#39;')}'` : `"${text}"`;
}

function apply() {
  const attributes = [];
  const rules = [];
  for (const { name, value, defaultValue, type } of form.elements) {
    if (name.startsWith('--')) {
      const token = value === defaultValue ? '' : value + (type === 'range' ? 'px' : '');
      preview.style.setProperty(name, token);
      if (token) rules.push(`    ${name}: ${token};\n`);
    } else if (value.trim()) {
      preview.setAttribute(name, value.trim());
      attributes.push(` ${name}=${quote(value.trim())}`);
    } else {
      preview.removeAttribute(name);
    }
  }
  document.querySelector('#code').textContent = [
    '<script type="module" src="/mcp-playground/mcp-playground.js"></script>',
    `<mcp-playground${attributes.join('')}></mcp-playground>`,
    ...(rules.length ? [`<style>\n  mcp-playground {\n${rules.join('')}  }\n</style>`] : []),
  ].join('\n');
}

// Text waits for its change event, so that a half-typed URL is never contacted.
form.addEventListener('input', ({ target }) => target.type !== 'text' && apply());
form.addEventListener('change', apply);
form.addEventListener('submit', (event) => event.preventDefault());
apply();
