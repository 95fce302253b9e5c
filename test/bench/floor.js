// The floor: it fetches, parses and prints the first screenful, and nothing more.
const SCREENFUL = 20;
const { endpoint, tool: only } = Object.fromEntries(new URLSearchParams(location.search));

const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const add = (tag, properties) => document.body.appendChild(make(tag, properties));

async function ask(method, params) {
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method, params });
  return (await (await fetch(endpoint, { method: 'POST', body })).json()).result;
}

async function run({ name }) {
  const { content, structuredContent } = await ask('tools/call', { name });
  const rows = structuredContent?.rows.slice(0, SCREENFUL).map((row) => JSON.stringify(row));
  const lines = rows ?? content[0].text.split('\n', SCREENFUL);
  add('pre', { textContent: lines.join('\n') });
}

function open(tool) {
  const labels = Object.entries(tool.inputSchema.properties)
    .slice(0, SCREENFUL)
    .map(([name, { description }]) => {
      const label = make('div', { textContent: `${name} ${description}` });
      label.append(make('input', { name }));
      return label;
    });
  add('form').append(...labels);
  add('button', { textContent: 'Run', onclick: () => run(tool) });
}

function list(query) {
  const rows = tools
    .filter(({ name, description }) => name.includes(query) || description.includes(query))
    .slice(0, SCREENFUL)
    .map((tool) => {
      const textContent = `${tool.name} ${tool.description.slice(0, 80)}`;
      return make('li', { textContent, onclick: () => open(tool) });
    });
  box.replaceChildren(...rows);
}

const { tools } = await ask('tools/list');
const box = make('ul');
if (only) open(tools.find(({ name }) => name === only));
else {
  add('input', { type: 'search', oninput: ({ target }) => list(target.value) }).after(box);
  list('');
}
