// Usage: node docs/generate/screenshot.js. Retakes the README's pictures from the demo.
import { writeDemoDocs } from '../../demo/server/docs.js';
import { createDemoSite, DOCS } from '../../demo/server/site.js';
import { launchChromium } from '../../test/support/chromium.js';
import { serve } from '../../test/support/http.js';

const site = await serve(createDemoSite());
const browser = await launchChromium();
const page = await browser.newPage({
  viewport: { width: 1280, height: 900 },
  deviceScaleFactor: 1.5,
});
await page.goto(site.origin);
const playground = page.locator('mcp-playground').first();
await playground.locator('[data-name=list_planets]').click();
await playground.locator('[part=run]').click();
await playground.locator('[part=table]').waitFor();
await page.mouse.move(0, 0);
await playground.screenshot({ path: 'docs/screenshot.png' });

await writeDemoDocs(DOCS);
const reference = await browser.newPage({ viewport: { width: 1280, height: 720 } });
await reference.goto(`${site.origin}/docs/tools/plan_trip.html`);
await reference.locator('summary', { hasText: 'name, age' }).click();
await reference.locator('[part=run]').waitFor();
await reference.mouse.move(0, 0);
await reference.screenshot({ path: 'docs/site.png' });
await browser.close();
site.close();
