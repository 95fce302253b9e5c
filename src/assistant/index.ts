export { anthropicModel } from './models/anthropic.js';
export { openAiModel } from './models/openai.js';
export type * from './models/types.js';
export {
  createShortlist,
  prepareShortlist,
  type Match,
  type Shortlist,
  type ShortlistOptions,
} from './shortlist/shortlist.js';
export type { ShortlistTool } from './shortlist/tool-index.js';
