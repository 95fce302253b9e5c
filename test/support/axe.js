import { readFileSync } from 'node:fs';

const source = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** Gives the page `window.axe`, whatever its policy. */
export async function loadAxe(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${source}; 0`);
}
