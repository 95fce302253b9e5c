import { part } from './page.js';

const consoles = new WeakMap();

/** Before a page loads: keeps its playground's events, its console and what it copies. */
export async function recordEvents(page) {
  consoles.set(page, []);
  // The browser's own reports of failed requests name their URLs, and are not the page's output.
  page.on('console', (message) => message.args().length && consoles.get(page).push(message.text()));
  await page.addInitScript(() => {
    const seen = (window.seenOutputs = []);
    const withErrors = (_, value) =>
      value instanceof Error ? { ...value, message: value.message, stack: value.stack } : value;
    for (const name of ['status', 'select', 'call', 'result', 'error', 'message']) {
      addEventListener(`mcp-${name}`, (event) =>
        seen.push(JSON.stringify([event.type, { ...event }], withErrors)),
      );
    }
    if (navigator.clipboard) navigator.clipboard.writeText = async (text) => seen.push(text);
  });
}

/** All the markup and field values inside a playground, through every shadow root. */
function insidesOf(host) {
  const walk = ({ shadowRoot: root }) =>
    root
      ? [
          root.innerHTML,
          ...[...root.querySelectorAll('*')].flatMap((node) => [node.value, ...walk(node)]),
        ]
      : [];
  return walk(host).join('\n');
}

/** Opens the log, the history, the snippets and the link of the selected tool, and returns all as text. */
export async function collectOutputs(page) {
  const clickAll = async (selector, each) => {
    await page.locator(selector).first().waitFor();
    for (const node of await page.locator(selector).all()) await node.click().then(each);
  };
  const outputs = [];
  const look = async () => outputs.push(await page.locator('mcp-playground').evaluate(insidesOf));
  await page.click(part('log-toggle'));
  await clickAll(part('log-summary'));
  await page.locator(part('log-detail')).first().waitFor();
  await page.click(`${part('history')} > summary`);
  await page.click(part('share'));
  await page.click(part('copy-as'));
  await clickAll(`${part('snippet')} ${part('tab')}`, look);
  const stored = await page.evaluate(() => [
    window.seenOutputs,
    { ...localStorage },
    location.href,
  ]);
  return [...outputs, JSON.stringify(stored), ...consoles.get(page)].join('\n');
}
