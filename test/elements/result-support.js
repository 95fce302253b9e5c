import { fixture } from '@open-wc/testing';
import { all, downloadOf, find, textOf } from './support.js';

/** A result view on its own, once it has drawn `result`. */
export async function view(result, style = '') {
  const element = await fixture(`<mcp-result-view style="${style}"></mcp-result-view>`);
  element.result = result;
  await element.updateComplete;
  return element;
}

export const saved = async (root, part = 'download') =>
  new TextDecoder().decode((await downloadOf(await find(root, part))).bytes);

export const column = (root) => all(root, 'td:first-child').map(textOf);
