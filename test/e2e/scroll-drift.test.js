import assert from 'node:assert/strict';
import { test } from 'node:test';
import { boxesSettled, steps, topOf } from '../support/drift.js';
import { input, SCRIPT, startPages } from '../support/page.js';

const LOADER = SCRIPT.replace('mcp-playground.js', 'loader.js');
const BODY = `<a href="#step-18">Jump</a>${steps(25, '<mcp-playground endpoint="/mcp" tool="add"></mcp-playground>')}`;
const MARGIN = 60;
// Safari has no scroll anchoring.
const SAFARI = '* { overflow-anchor: none }';

const pages = await startPages();

/** The chunks are held back until `release`, so that the boxes grow after the jump. */
async function open({ script = SCRIPT, css = SAFARI, hash = '', held = /chunks.form-/ } = {}) {
  const html = `<!doctype html><link rel="icon" href="data:,">${script}
    <style>h2 { scroll-margin-top: ${MARGIN}px } ${css}</style><main>${BODY}</main>`;
  const path = `/steps-${Object.keys(pages.routes).length}`;
  pages.routes[path] = (_, response) =>
    response.writeHead(200, { 'Content-Type': 'text/html' }).end(html);
  const { promise, release } = gate();
  const page = await pages.visit(path + hash, {
    before: (page) => page.route(held, (route) => promise.then(() => route.continue())),
  });
  await page.waitForFunction(() =>
    [...document.querySelectorAll('mcp-playground:defined')].every((box) => box.hasUpdated),
  );
  const grow = () => (release(), boxesSettled(page));
  return { page, grow };
}

function gate() {
  let release;
  return { promise: new Promise((resolve) => (release = resolve)), release };
}

async function assertAt(page, id, expected = MARGIN) {
  const top = await topOf(page, id);
  assert.ok(Math.abs(top - expected) <= 8, `#${id} is at ${top}, not at ${expected}`);
}

for (const [name, options] of Object.entries({
  'without scroll anchoring': {},
  'through the loader': { script: LOADER, held: /chunks/ },
  'with scroll anchoring': { css: '' },
  'with smooth scrolling': { css: `${SAFARI} html { scroll-behavior: smooth }` },
  'in a pane that scrolls': { css: `${SAFARI} main { position: fixed; inset: 0; overflow: auto }` },
})) {
  test(`a heading that a link leads to stays among 25 boxes, ${name}`, async () => {
    const { page, grow } = await open(options);
    await page.click('a');
    await grow();
    await assertAt(page, 'step-18');
  });
}

test("so does one in the page's address, also where the page was too short to reach it", async () => {
  for (const script of [SCRIPT, LOADER]) {
    const held = script === LOADER ? /chunks/ : undefined;
    const { page, grow } = await open({ script, held, hash: '#step-20' });
    await grow();
    await assertAt(page, 'step-20');
  }
});

test('a reader who scrolls is left alone', async () => {
  const { page, grow } = await open({ hash: '#step-12' });
  await page.mouse.move(0, 0);
  // Until the wheel turns, the page still scrolls to hold the heading.
  await page.evaluate(async () => {
    addEventListener('wheel', () => (window.before = scrollY), { passive: false });
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  });
  await page.mouse.wheel(0, -200);
  const before = await (await page.waitForFunction(() => window.before)).jsonValue();
  await page.waitForFunction((y) => scrollY === y, before - 200);
  await grow();
  assert.equal(await page.evaluate(() => scrollY), before - 200);
});

test('scrolling that sends no event, as with a scroll bar, is not undone', async () => {
  const { page, grow } = await open({ hash: '#step-12' });
  await page.evaluate(() => scrollTo(0, 500));
  await grow();
  assert.equal(await page.evaluate(() => scrollY), 500);
});

test('a box that the reader uses stays, though it grows above the heading', async () => {
  const { page, grow } = await open({ hash: '#step-12' });
  await grow();
  await page.evaluate(() => scrollBy(0, -500));
  await boxesSettled(page);
  const box = page.locator('#step-11 ~ div').first();
  await box.locator(input('/a')).fill('1');
  await box.locator(input('/b')).fill('2');
  const before = await topOf(page, 'step-11');
  await page.keyboard.press('Enter');
  await box.locator('[part~=result]').waitFor();
  await boxesSettled(page);
  await assertAt(page, 'step-11', before);
});
