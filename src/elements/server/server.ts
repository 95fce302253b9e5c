import type { PropertyDeclarations } from 'lit';
import { Connectable } from '../shared/connectable.js';

/**
 * One more server for the playground around it. It inherits no credential, and draws nothing.
 *
 * @tag mcp-server
 */
export class McpServer extends Connectable {
  static override properties: PropertyDeclarations = { name: {} };

  /** The part before the slash in `server/tool`. By default, the name that the server gives. */
  declare name?: string;

  protected override updated(): void {
    this.closest('mcp-playground')?.requestUpdate();
  }
}
