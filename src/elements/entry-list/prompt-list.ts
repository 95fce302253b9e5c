import { EntryList } from './entry-list.js';

/**
 * Searches and picks among the prompts. It shows only where there are any.
 *
 * @tag mcp-prompt-list
 * @csspart prompt - A row, with `data-name` and `data-server`.
 * @csspart prompt-selected - The selected row.
 */
export class McpPromptList extends EntryList {
  protected readonly kind = 'prompt';
}
