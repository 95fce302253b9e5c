import { EntryList } from './entry-list.js';

/**
 * Searches and picks among the tools.
 *
 * @tag mcp-tool-list
 * @csspart tool - A row, with `data-name` and `data-server`.
 * @csspart tool-selected - The selected row.
 */
export class McpToolList extends EntryList {
  protected readonly kind = 'tool';
}
