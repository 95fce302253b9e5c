import { ContextConsumer } from '@lit/context';
import type { PropertyDeclarations } from 'lit';
import { Connectable } from '../connectable.js';
import { rootContext } from '../context.js';

/**
 * One more server for the playground around it. It inherits no credential, and draws nothing.
 *
 * @tag mcp-server
 */
export class McpServer extends Connectable {
  static override properties: PropertyDeclarations = { name: {} };

  /** The part before the slash in `server/tool`. By default, the name that the server gives. */
  declare name?: string;

  private readonly root = new ContextConsumer(this, { context: rootContext, subscribe: true });

  protected override updated(): void {
    this.root.value?.requestUpdate();
  }
}
