import { EntryList } from './entry-list.js';

/**
 * Searches and picks among the resources and resource templates. It shows only where there are any.
 *
 * @tag mcp-resource-list
 * @csspart resource - A row, with `data-name` and `data-server`.
 * @csspart resource-selected - The selected row.
 */
export class McpResourceList extends EntryList {
  protected readonly kind = 'resource';
}
