import type { Entry } from '../catalogue.js';
import type { ServerSpec } from '../connection/server.js';
import { checkPageTool, type PageTool, type RegisteredTool } from './page-tool.js';
import { pageTransport } from './transport.js';

// Every other server's key has an address after the "@".
export const PAGE_SERVER_KEY = 'page@';

/** The tools that the page has registered with one playground. */
export class PageTools {
  /** When the calls that count towards a rate began. By name, so that registering again resets nothing. */
  readonly callTimes = new Map<string, number[]>();
  private readonly tools = new Map<string, RegisteredTool>();
  private readonly transport = pageTransport(this.tools);

  constructor(private readonly onChange: () => void) {}

  /** The server that lists them, while there are any. */
  specs(timeout?: number): ServerSpec[] {
    const spec: ServerSpec = {
      owner: this,
      name: 'page',
      label: 'thisPage',
      config: { timeout, transport: this.transport },
      connectsAtOnce: true,
      isAuxiliary: true,
      mayReturn: true,
    };
    return this.tools.size ? [spec] : [];
  }

  serves({ server }: Entry): boolean {
    return server.key === PAGE_SERVER_KEY;
  }

  /** The tool behind an entry as it is now, which may be newer than the list. */
  get(entry: Entry): RegisteredTool | undefined {
    return this.serves(entry) ? this.tools.get(entry.name) : undefined;
  }

  register(tool: PageTool, signal?: AbortSignal): void {
    const registered = checkPageTool(tool, this.tools.has(tool.name));
    if (signal?.aborted) return;
    this.tools.set(tool.name, registered);
    signal?.addEventListener('abort', () => {
      this.tools.delete(tool.name);
      // A framework removes a tool and registers it again at once, which must not end its call.
      queueMicrotask(this.onChange);
    });
    this.onChange();
  }
}
