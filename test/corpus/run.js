// Usage: npm run corpus -- DIR. Takes every tool in a folder of saved tool lists through the real form,
// and through both formats of `docs`.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { createDemoSite } from '../../demo/server/site.js';
import { sampleArguments } from '../../dist/lib/reference/samples/sample.js';
import { generate, isDescribed, isValid, seeded } from '../support/arguments.js';
import { launchChromium } from '../support/chromium.js';
import { serve } from '../support/http.js';
import { checkReference } from './reference.js';

if (!process.argv[2]) {
  console.error('Usage: npm run corpus -- DIR');
  process.exit(2);
}
const folder = resolve(process.env.INIT_CWD ?? '', process.argv[2]);

/** Valid arguments, from the fewest to the fullest. */
function samplesFor({ inputSchema = {} }) {
  const random = seeded(1);
  return [0, 0.5, 0.8, 1].flatMap((fullness) => {
    for (let attempt = 0; attempt < 30; attempt++) {
      try {
        const args = generate(inputSchema, random, fullness);
        if (isValid(inputSchema, args)) return [args];
      } catch {
        break; // A schema that the generator cannot read is counted as having no samples.
      }
    }
    return [];
  });
}

/** The share of tools whose sample arguments must be valid. */
const SAMPLE_GOAL = 0.99;

function isValidSample(schema, sample) {
  try {
    return isValid(schema, sample);
  } catch {
    return false; // The independent validator cannot read the schema.
  }
}

/** Runs in the page: opens a form, and fills and submits it once for each sample. */
async function exercise({ tool, samples }) {
  const outcomes = [];
  for (const args of [undefined, ...samples]) {
    const form = Object.assign(document.createElement('mcp-tool-form'), {
      tool: { ...tool, annotations: {} },
      args,
    });
    document.body.replaceChildren(form);
    await form.updateComplete;
    const all = (name) => [...form.shadowRoot.querySelectorAll(`[part~="${name}"]`)];
    const outcome = { boxes: all('json-input').map(({ name }) => name), errors: all('error') };
    if (args) {
      form.addEventListener('mcp-call', (event) => (outcome.sent = JSON.stringify(event.args)));
      all('run')[0].click();
      while (!outcome.sent && !(outcome.errors = [...all('error'), ...all('field-error')]).length) {
        await new Promise((done) => scheduler.postTask(done));
      }
    }
    outcomes.push({
      ...outcome,
      errors: outcome.errors.map(
        (error) => `${error.parentElement.dataset.pointer ?? ''} ${error.textContent.trim()}`,
      ),
    });
  }
  return outcomes;
}

const site = await serve(createDemoSite());
const browser = await launchChromium();
const page = await browser.newPage();
await page.goto(`${site.origin}/builder.html`);
await page.evaluate(() => customElements.whenDefined('mcp-tool-form').then(() => {}));
// The demo's policy forbids parsing HTML.
const blank = await browser.newPage();

const report = {};
const faults = [];
let failed = 0;
let passed = 0;
page.on('pageerror', (error) => {
  faults.push(error.stack);
  failed++;
});
for (const file of readdirSync(folder).filter((name) => name.endsWith('.json'))) {
  let tools;
  try {
    const list = JSON.parse(new TextDecoder().decode(readFileSync(join(folder, file))));
    tools = [...(list.tools ?? list.result?.tools ?? list)];
  } catch (error) {
    faults.push(`${file}: not a tool list (${error.message})`);
    failed++;
    continue;
  }
  const row = (report[file] = {
    tools: tools.length,
    'round trips': 0,
    'no valid input': 0,
    'valid samples': 0,
    faulty: 0,
  });
  for (const tool of tools) {
    const samples = samplesFor(tool);
    const found = (await page.evaluate(exercise, { tool, samples })).flatMap(
      ({ boxes, errors, sent }, index) => [
        ...errors,
        ...boxes
          .filter((pointer) => pointer && isDescribed(tool.inputSchema, pointer))
          .map((pointer) => `a JSON box for the described ${pointer}`),
        ...(sent && !isDeepStrictEqual(JSON.parse(sent), samples[index - 1])
          ? [`${JSON.stringify(samples[index - 1])} came back as ${sent}`]
          : []),
      ],
    );
    row['round trips'] += samples.length;
    if (!samples.length) row['no valid input']++;
    const sample = sampleArguments(tool.inputSchema);
    if (isValidSample(tool.inputSchema ?? {}, sample)) row['valid samples']++;
    else faults.push(`${file} ${tool.name}: an invalid sample, ${JSON.stringify(sample)}`);
    if (found.length) row.faulty++;
    faults.push(...[...new Set(found)].map((fault) => `${file} ${tool.name}: ${fault}`));
  }
  const reference = await checkReference(blank, join(folder, file), tools);
  Object.assign(row, { fields: reference.fields, 'not in docs': reference.faults.length });
  faults.push(...reference.faults.map((fault) => `${file} ${fault}`));
  failed += row.faulty + reference.faults.length;
  passed += row.tools - row.faulty;
}
await browser.close();
site.close();
console.table(report);
for (const fault of faults) console.log(fault.slice(0, 600));
const total = (column) => Object.values(report).reduce((sum, row) => sum + row[column], 0);
console.log(`Reference: ${total('fields')} fields, ${total('not in docs')} missing from a page`);
const share = (Math.floor((1000 * total('valid samples')) / total('tools')) / 10).toFixed(1);
console.log(`Sample arguments: ${total('valid samples')} of ${total('tools')} valid (${share}%)`);
if (total('valid samples') < SAMPLE_GOAL * total('tools')) failed++;
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed || !passed ? 1 : 0;
