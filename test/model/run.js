// Takes sentences through the demo page and a real model, and counts how many have the right effect.
import { parseArgs } from 'node:util';
import { createDemoSite } from '../../demo/server/site.js';
import { say } from '../support/assistant-page.js';
import { launchChromium } from '../support/chromium.js';
import { serve } from '../support/http.js';
import { part } from '../support/page.js';
import { startLlama } from './llama.js';

const { values: options } = parseArgs({
  options: {
    model: { type: 'string', default: 'HuggingFaceTB/SmolLM2-1.7B-Instruct' },
    api: { type: 'string', default: 'openai' },
    only: { type: 'string', default: '' },
  },
});

const painted =
  (fits) =>
  ({ colour }) =>
    colour.length > 0 && fits(...colour);
const summed =
  (sum) =>
  ({ results }) =>
    results.includes(`add: ${sum}`);
const isBlue = (red, green, blue) => blue > red && blue >= green;

const CASES = [
  ['I like rainy days', painted(isBlue)],
  ['Make the background green', painted((red, green, blue) => green > red && green > blue)],
  ['Something like a ripe tomato', painted((red, green, blue) => red > green && red > blue)],
  ['Use #ffcc00', painted((...colour) => colour.join() === '255,204,0')],
  ['把背景换成蓝色', painted(isBlue)],
  ['add 3 and 5', summed(8)],
  ['What is 120 plus 45?', summed(165)],
  ['Please sum 2.5 and 4', summed(6.5)],
].filter(([sentence]) => sentence.includes(options.only));

/** Says one sentence in a fresh page, and approves what the model proposes. */
async function attempt(page, url, sentence) {
  const assistant = page.locator('mcp-assistant');
  await assistant.evaluate(
    (element, settings) => {
      Object.assign(element, settings);
      window.results = [];
      addEventListener('mcp-result', ({ name, result }) =>
        window.results.push(`${name}: ${result.content[0].text}`),
      );
    },
    { url, api: options.api, timeout: 300 },
  );
  await say(page, sentence);
  await page.waitForSelector(part('stop'));
  const [confirm, idle] = [
    page.locator(part('confirm')),
    page.locator(`${part('send')}[aria-disabled=false]`),
  ];
  for (;;) {
    await confirm.or(idle).waitFor({ timeout: 0 });
    if (await idle.count()) break;
    const button = await confirm.elementHandle();
    await button.click();
    await button.waitForElementState('hidden');
  }
  const background = await page.locator('#panel').evaluate(({ style }) => {
    const { color } = Object.assign(document.body.style, { color: style.backgroundColor });
    return color && getComputedStyle(document.body).color;
  });
  return {
    colour: background.match(/\d+/g)?.map(Number) ?? [],
    results: await page.evaluate(() => window.results),
    said: await assistant.locator(`[part=message]:not(.plain), ${part('error')}`).allInnerTexts(),
  };
}

const llama = await startLlama(options.model);
process.on('exit', llama.close);
const site = await serve(createDemoSite());
const browser = await launchChromium();
let passed = 0;
for (const [sentence, isRight] of CASES) {
  const page = await browser.newPage();
  await page.goto(`${site.origin}/assistant.html`);
  const outcome = await attempt(page, llama.url, sentence);
  await page.close();
  passed += Number(isRight(outcome));
  console.log(
    isRight(outcome) ? 'right' : 'WRONG',
    sentence,
    JSON.stringify([outcome.results, outcome.said]),
  );
}
await browser.close();
site.close();
console.log(`${passed} of ${CASES.length} right: ${options.model}, ${options.api} API`);
// A small model misses some. Missing half points to a fault in the assistant.
process.exit(passed > CASES.length / 2 ? 0 : 1);
