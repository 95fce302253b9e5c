import { serveModel } from './model-server.js';
import { part } from './page.js';

export async function say(page, text) {
  await page.fill(part('ask'), text);
  await page.press(part('ask'), 'Enter');
}

export const heard = (page, hasText) => page.locator(part('message'), { hasText }).waitFor();

/** Resolves to the answer of `ask()`, or to the code of its error. */
export const ask = (page, ...args) =>
  page.evaluate(
    (args) =>
      document
        .querySelector('mcp-assistant')
        .ask(...args)
        .catch(({ code }) => code),
    args,
  );

/** Registers tools that note each call in `window.calls`, and answer `reply` or their arguments. */
export const registerTools = (page, tools) =>
  page.evaluate((tools) => {
    window.calls ??= [];
    for (const { reply, ...tool } of tools) {
      const execute = (args) => window.calls.push([tool.name, args]) && (reply ?? args);
      document.querySelector('mcp-playground').registerTool({ ...tool, execute });
    }
  }, tools);

export const callsOn = (page) => page.evaluate(() => window.calls);

/** Opens a playground that grants `ui`, with an assistant whose model follows `script`. */
export async function openAssistant(pages, t, script, options = {}) {
  const {
    api = 'openai',
    root = '',
    attributes = '',
    children = '',
    tools = [],
    ...server
  } = options;
  const model = await serveModel(api, script, server);
  t.after(model.close);
  const page = await pages.open(`<mcp-playground permissions="ui" ${root}>${children}
    <mcp-assistant api="${api}" url="${model.url}" model="small" ${attributes}></mcp-assistant>
  </mcp-playground>`);
  await registerTools(page, tools);
  const bodies = () => model.requests.map(({ body }) => body);
  /** The last message of the latest request, as JSON. */
  const told = () => JSON.stringify(bodies().at(-1).messages.at(-1));
  return { page, model, bodies, told };
}
