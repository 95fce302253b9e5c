// Usage: node docs/generate/screenshot.js. Retakes the README's picture from the demo.
import { createDemoSite } from '../../demo/server/site.js';
import { launchChromium } from '../../test/support/chromium.js';
import { serve } from '../../test/support/http.js';

const site = await serve(createDemoSite());
const browser = await launchChromium();
const page = await browser.newPage({
  viewport: { width: 960, height: 900 },
  deviceScaleFactor: 1.5,
});
await page.goto(site.origin);
const playground = page.locator('mcp-playground').first();
await playground.locator('[data-name=list_planets]').click();
await playground.locator('[part=run]').click();
await playground.locator('[part=table]').waitFor();
await page.mouse.move(0, 0);
await playground.screenshot({ path: 'docs/screenshot.png' });
await browser.close();
site.close();
