// Takes sentences through the demo page and a real model, and counts how many have the right effect.
import { parseArgs } from 'node:util';
import { createDemoSite } from '../../demo/server/site.js';
import { registerTools, say } from '../support/assistant-page.js';
import { launchChromium } from '../support/chromium.js';
import { serve } from '../support/http.js';
import { part } from '../support/page.js';
import { CONVERSATIONS } from './conversations.js';
import { startLlama } from './llama.js';

const { values: options } = parseArgs({
  options: {
    model: { type: 'string', default: 'HuggingFaceTB/SmolLM2-1.7B-Instruct' },
    api: { type: 'string', default: 'openai' },
    only: { type: 'string', default: '' },
  },
});

const chosen = CONVERSATIONS.filter(({ turns }) =>
  turns.some(([sentence]) => sentence.includes(options.only)),
);

async function prepare(page, url, tools = []) {
  await page.locator('mcp-assistant').evaluate(
    (element, settings) => {
      Object.assign(element, settings);
      addEventListener('mcp-result', ({ name, result }) =>
        window.results.push(`${name}: ${result.content[0].text}`),
      );
    },
    { url, api: options.api, timeout: 1800 },
  );
  await registerTools(page, tools);
}

/** Says one sentence, and answers each proposal with the button `answer`. */
async function attempt(page, sentence, answer = 'confirm') {
  const said = page.locator(`${part('message')}:not(.plain), mcp-assistant ${part('error')}`);
  const saidBefore = await said.count();
  await page.evaluate(() => (window.results = []));
  const request = page.waitForRequest(/completions$|messages$/, { timeout: 0 });
  await say(page, sentence);
  const { tools } = (await request).postDataJSON();
  await page.waitForSelector(part('stop'));
  const proposal = page.locator(`${part('proposal')} ${part(answer)}`);
  const idle = page.locator(`${part('send')}[aria-disabled=false]`);
  let proposals = 0;
  for (; ; proposals++) {
    await proposal.or(idle).waitFor({ timeout: 0 });
    if (await idle.count()) break;
    const button = await proposal.elementHandle();
    await button.click();
    await button.waitForElementState('hidden');
  }
  const background = await page.locator('#panel').evaluate(({ style }) => {
    const { color } = Object.assign(document.body.style, { color: style.backgroundColor });
    return color && getComputedStyle(document.body).color;
  });
  return {
    colour: background.match(/\d+/g)?.map(Number) ?? [],
    offered: tools.map((tool) => (tool.function ?? tool).name),
    results: await page.evaluate(() => window.results),
    proposals,
    said: (await said.allInnerTexts()).slice(saidBefore),
  };
}

const llama = await startLlama(options.model);
process.on('exit', llama.close);
const site = await serve(createDemoSite());
const browser = await launchChromium();
const verdicts = [];
for (const { turns, tools } of chosen) {
  const page = await browser.newPage();
  await page.goto(`${site.origin}/assistant.html`);
  await prepare(page, llama.url, tools);
  for (const [index, [sentence, isRight, answer]] of turns.entries()) {
    const outcome = await attempt(page, sentence, answer);
    const { results, proposals, said } = outcome;
    verdicts.push(isRight(outcome));
    console.log(
      verdicts.at(-1) ? 'right' : 'WRONG',
      index ? `… ${sentence}` : sentence,
      JSON.stringify({ results, proposals, said }),
    );
  }
  await page.close();
}
const passed = verdicts.filter(Boolean).length;
await browser.close();
site.close();
console.log(`${passed} of ${verdicts.length} right: ${options.model}, ${options.api} API`);
// A small model misses some. Missing half points to a fault in the assistant.
process.exit(passed > verdicts.length / 2 ? 0 : 1);
