import { assistantError } from '../errors.js';
import { anthropicModel } from './anthropic.js';
import { openAiModel } from './openai.js';

/** Each API's adapter, and the address of its vendor's own server. */
export const APIS = new Map([
  ['openai', { create: openAiModel, url: 'https://api.openai.com/v1' }],
  ['anthropic', { create: anthropicModel, url: 'https://api.anthropic.com' }],
]);

export function apiNamed(api: string) {
  const found = APIS.get(api.toLowerCase());
  if (!found) throw assistantError('modelBadApi', { api });
  return found;
}
