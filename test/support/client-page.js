import { input, part, toolRow } from './page.js';

export const playground = (endpoint, attributes = '') =>
  `<mcp-playground endpoint="${endpoint}" ${attributes}></mcp-playground>`;

/** Resolves once the status bar shows this state. */
export const reaches = (page, status) => page.locator(part(`status-${status}`)).waitFor();

/** Picks a tool, types into its fields by pointer, and runs it. */
export async function runTool(page, name, fields = {}) {
  await page.click(toolRow(name));
  await page.locator(part('header'), { hasText: name }).waitFor();
  for (const [pointer, text] of Object.entries(fields)) await page.fill(input(pointer), text);
  await page.click(part('run'));
}

/** Resolves once a result shows this text. */
export const showsResult = (page, text) =>
  page.locator(part('result'), { hasText: text }).waitFor();

/** The sentence and the fix of the failure on screen. */
export async function shownFailure(page) {
  const error = page.locator(part('error'));
  const sentence = await error.locator('p').textContent();
  const [fix] = await error.locator(part('fix')).allTextContents();
  return { sentence, fix };
}
