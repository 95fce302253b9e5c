import { nothing, type PropertyDeclarations } from 'lit';
import type { Store } from '../../store/store.js';
import { McpElement } from '../shared/element.js';

/**
 * Plain-language requests.
 *
 * @tag mcp-assistant
 */
export class McpAssistant extends McpElement {
  static override properties: PropertyDeclarations = { api: {}, url: {}, model: {}, greeting: {} };

  protected watched({ state }: Store): unknown[] {
    return [state.catalogue];
  }

  protected renderContent(): unknown {
    return nothing;
  }
}
