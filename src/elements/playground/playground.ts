import { ContextProvider } from '@lit/context';
import { html, nothing, type PropertyDeclarations } from 'lit';
import { ignore } from '../../base/async.js';
import { stringifyJson } from '../../base/json.js';
import type { JsonObject } from '../../base/values.js';
import type { Dictionary } from '../../locales/strings.js';
import type { CallToolResult } from '../../protocol/types.js';
import type { EntryKind } from '../../store/catalogue.js';
import { typedConfig } from '../../store/connection/config.js';
import type { Status } from '../../store/connection/connection.js';
import type { PageTool } from '../../store/page-tools/page-tool.js';
import { McpSelectEvent } from '../events/select.js';
import { McpStatusEvent } from '../events/status.js';
import { Connectable } from '../shared/connectable.js';
import { scopeContext } from '../shared/context.js';
import { preload } from '../shared/element.js';
import { loadWorkbench } from '../shared/loaders.js';
import { Localizer } from '../shared/localizer.js';
import { baseStyles } from '../ui/styles.js';
import { renderLayout, renderStatus } from './layout.js';
import { createStore } from './page-events.js';
import { styles } from './styles.js';
import { Surroundings } from './surroundings.js';

const OWN_LAYOUT = 'mcp-tool-list,mcp-resource-list,mcp-prompt-list,mcp-tool-form,mcp-result-view';

/**
 * Lets readers try the tools of an MCP server. It owns the state, and shares it with the elements inside.
 *
 * @tag mcp-playground
 * @slot - A list, form or result view here replaces the default layout. Anything else adds to it.
 * @fires {McpStatusEvent} mcp-status - `status` has changed. Has `status`.
 * @fires {McpSelectEvent} mcp-select - The selection has changed. Has `name`, `kind` and `server`.
 * @fires {McpCallEvent} mcp-call - A tool is about to run; cancelable. Has `name`, `args`, `origin` and `server`.
 * @fires {McpResultEvent} mcp-result - A tool has answered. Has `name`, `args`, `result` and `server`.
 * @fires {McpErrorEvent} mcp-error - A connection or a call has failed. Has `error`, `server` and `name`.
 * @fires {McpMessageEvent} mcp-message - A message was sent or received. Has `message`, `direction` and `server`.
 * @csspart frame - The default layout's outer box.
 * @csspart body - Holds the sidebar and the main column.
 * @csspart sidebar - Holds the lists.
 * @csspart main - Holds the form and the result.
 * @csspart tabs - A row of switches.
 * @csspart tab - One switch.
 * @csspart tab-selected - The switch that is on.
 * @csspart server-status - The default layout's `<mcp-server-status>`.
 * @csspart tool-list - Its `<mcp-tool-list>`.
 * @csspart resource-list - Its `<mcp-resource-list>`.
 * @csspart prompt-list - Its `<mcp-prompt-list>`.
 * @csspart tool-form - Its `<mcp-tool-form>`.
 * @csspart result-view - Its `<mcp-result-view>`.
 * @csspart wire-log - Its `<mcp-wire-log>`.
 * @cssprop --mcp-accent - Buttons, links, focus and selection.
 * @cssprop --mcp-on-accent - Text on the accent. By default black or white, whichever reads better.
 * @cssprop --mcp-background - The background. Most other colours are mixed from this and the text.
 * @cssprop --mcp-text - Text.
 * @cssprop --mcp-muted - Secondary text.
 * @cssprop --mcp-surface - Panels, such as the one behind a result.
 * @cssprop --mcp-border - Dividing lines.
 * @cssprop --mcp-danger - Errors and destructive tools.
 * @cssprop --mcp-success - The connected and finished marks.
 * @cssprop --mcp-warning - Notes.
 * @cssprop [--mcp-radius=6px] - Corners.
 * @cssprop [--mcp-space=16px] - Padding, and the gaps between fields.
 * @cssprop [--mcp-font-size=14px] - The base size. The font itself comes from the page.
 * @cssprop --mcp-font-mono - The font of names, code and results.
 * @cssprop --mcp-list-width - The sidebar's width.
 * @cssprop --mcp-list-height - The height of a list.
 */
export class McpPlayground extends Connectable {
  static override styles = [baseStyles, styles];

  static override properties: PropertyDeclarations = {
    tool: {},
    tools: {},
    selected: { reflect: true },
    args: {},
    loading: {},
    editableEndpoint: { attribute: 'editable-endpoint', type: Boolean },
    permissions: {},
    appSandbox: { attribute: 'app-sandbox' },
    share: { type: Boolean },
    strings: { attribute: false },
  };

  /** Shows this one tool, with no list. */
  declare tool?: string;
  /** Space-separated names, with `*` as a wildcard. Other tools are neither shown nor callable, so an empty list allows none. */
  declare tools?: string;
  /** The selected tool. It is reflected, and never runs the tool. */
  declare selected?: string;
  /** Fills the selected tool's form: JSON text or, as a property, an object. It never runs the tool. */
  declare args?: string | JsonObject;
  /** When to connect: when scrolled near (the default), at once, or on a click. */
  declare loading?: 'lazy' | 'eager' | 'manual';
  /** Lets the reader type another URL, which gets none of the page's credentials. */
  declare editableEndpoint?: boolean;
  /** Space-separated permissions granted to the page's own tools. */
  declare permissions?: string;
  /** The URL of the MCP Apps sandbox page, where it is served from a second origin. */
  declare appSandbox?: string;
  /** Offers a link that opens the tool with its arguments filled in, and opens such links. */
  declare share?: boolean;
  /** Replaces any text, by its key. */
  declare strings?: Dictionary;

  private readonly store = createStore(this);
  private readonly provider = new ContextProvider(this, {
    context: scopeContext,
    initialValue: { store: this.store, root: this, dictionary: {} },
  });
  private readonly localizer = new Localizer(this);
  private readonly surroundings = new Surroundings(this, this.store);
  private readonly states = this.attachInternals().states as Set<string> | undefined;
  private tab: EntryKind = 'tool';
  private typed?: { url: string; instead?: string };
  /** What the store and the page were last told. */
  private readonly told: {
    status: Status;
    wanted?: string;
    given?: unknown;
    args?: string;
    key?: string;
    look?: string;
  } = { status: 'idle' };

  constructor() {
    super();
    // Vue takes a bare attribute for true only where the property is a boolean already.
    this.share = this.editableEndpoint = false;
    this.states?.add('idle');
    this.store.subscribe(() => this.reflect());
  }

  /** `idle`, `connecting`, `ready`, `unauthorized` or `failed`. It is also a `:state()`. */
  get status(): Status {
    return this.store.state.status;
  }

  /** Connects now. It rejects if no server can be used. */
  connect(): Promise<void> {
    this.configure();
    const connected = this.store.connect();
    connected.catch(ignore); // The failure is on screen, so a caller need not handle it.
    return connected;
  }

  /** Cancels what is running, and closes the connections. */
  disconnect(): void {
    this.surroundings.stopWaiting();
    this.store.disconnect();
  }

  /** Runs a tool, connecting first if need be. It never prompts, and rejects if the gate refuses. */
  callTool(
    name: string,
    args: JsonObject = {},
    options: { signal?: AbortSignal } = {},
  ): Promise<CallToolResult> {
    this.configure();
    return this.store.call(name, args, {
      origin: 'script',
      signal: options.signal,
    }) as Promise<CallToolResult>;
  }

  /** Adds a tool of the page's own, until `signal` aborts. */
  registerTool<Args = JsonObject>(
    tool: PageTool<Args>,
    options: { signal?: AbortSignal } = {},
  ): void {
    this.store.registerTool(tool, options.signal);
  }

  /** Connects to a URL that the reader typed. @internal */
  useEndpoint(url: string): void {
    this.typed = { url, instead: this.endpoint };
    void this.connect();
  }

  protected override willUpdate(): void {
    if (this.isConnected) this.configure();
  }

  protected override updated(): void {
    if (this.tool || this.selected) this.prepare();
  }

  protected override render(): unknown {
    const { store, tab } = this;
    const dictionary = { ...this.localizer.dictionary, ...this.strings };
    this.provider.setValue({ store, root: this, dictionary });
    if (this.querySelector(OWN_LAYOUT)) {
      // Without a status, the reader could neither see a failure nor sign in.
      return html`${this.querySelector('mcp-server-status') ? nothing : renderStatus(this.untroubled)}<slot
        ></slot>`;
    }
    const onTab = (kind: EntryKind) => {
      this.tab = kind;
      this.requestUpdate();
    };
    return renderLayout({
      catalogue: this.tool ? undefined : store.state.catalogue,
      tab,
      onTab,
      dictionary,
    });
  }

  protected override firstUpdated(): void {
    for (const intent of ['pointerover', 'focusin'])
      this.addEventListener(intent, () => this.prepare(), { once: true });
  }

  private get untroubled(): boolean {
    return (
      !this.editableEndpoint &&
      this.store.state.servers.every(
        ({ state, spec }) =>
          state.status === 'ready' &&
          !state.challenge &&
          !state.error &&
          !state.recorded &&
          !spec.config.apiKeyHeader,
      )
    );
  }

  private prepare(): void {
    if (this.status !== 'idle' || !(this.tool ?? this.selected))
      preload(loadWorkbench).catch(ignore);
  }

  /** Hands the properties to the store. The methods call it too, since an update may still be pending. */
  private configure(): void {
    if (!this.editableEndpoint || this.typed?.instead !== this.endpoint) this.typed = undefined;
    const { store, told, tool, typed } = this;
    const children = [...this.querySelectorAll('mcp-server')].map((owner) => ({
      owner,
      name: owner.name,
      config: owner.config,
    }));
    const own = {
      owner: this,
      config: typed ? typedConfig(this.config, typed.url) : this.config,
    };
    const servers = [own, ...children].filter(({ config }) => config?.url ?? config?.snapshot);
    const wanted = tool || this.selected || undefined;
    const isOtherTool = wanted !== told.wanted;
    if (isOtherTool) store.select((told.wanted = wanted));
    // Read only now, since a listener for the selection may just have set it.
    const given = this.args;
    const args = typeof given === 'object' && given ? stringifyJson(given) : given || undefined;
    const refill = args !== told.args || (isOtherTool && args && (tool || given !== told.given));
    Object.assign(told, { args, given });
    if (refill) store.fill(args ?? '{}');
    store.configure({
      servers,
      tools: this.tools ?? undefined,
      permissions: this.permissions ?? undefined,
      timeout: own.config.timeout,
    });
  }

  private reflect(): void {
    const { told } = this;
    const { status, selected, catalogue } = this.store.state;
    const look = [
      catalogue.resource.length > 0,
      catalogue.prompt.length > 0,
      this.untroubled,
    ].join();
    if (look !== told.look) this.requestUpdate();
    told.look = look;
    if (status !== told.status) {
      this.states?.clear();
      this.states?.add((told.status = status));
      if (this.tool || this.selected) this.prepare();
      this.dispatchEvent(new McpStatusEvent(status));
    }
    const isNew = selected?.key !== told.key;
    told.key = selected?.key;
    if (!selected || !isNew) return;
    const isAsAsked =
      selected.kind === 'tool' &&
      [selected.name, selected.qualifiedName].includes(told.wanted ?? '');
    if (
      !this.tool &&
      !(isAsAsked && (selected.id === selected.name || told.wanted === selected.id))
    ) {
      this.selected = told.wanted = selected.kind === 'tool' ? selected.id : undefined;
    }
    this.dispatchEvent(new McpSelectEvent(selected.id, selected.kind, selected.server.name));
  }
}
