import { ContextProvider } from '@lit/context';
import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import { dueTurn, ignore } from '../../base/async.js';
import { stringifyJson } from '../../base/json.js';
import type { JsonObject } from '../../base/values.js';
import type { Dictionary } from '../../locales/strings.js';
import type { CallToolResult } from '../../protocol/types.js';
import type { Status } from '../../store/connection/state.js';
import type { PageTool } from '../../store/page-tools/page-tool.js';
import type { PlaygroundState } from '../../store/state.js';
import { Store } from '../../store/store.js';
import { Connectable } from '../connectable.js';
import { playgroundContext, rootContext, stringsContext } from '../context.js';
import { LazyModule } from '../controllers/lazy-module.js';
import { playgroundOf } from '../element.js';
import { McpSelectEvent } from '../events/select.js';
import { McpStatusEvent } from '../events/status.js';
import { loadForm, loadPanes, preloadFirstCall } from '../first-call.js';
import { awaitedServers, needsAttention } from '../server-status/attention.js';
import { McpServer } from '../server/server.js';
import { baseStyles } from '../ui/styles.js';
import { AutoConnect } from './auto-connect.js';
import { HoldHeading } from './hold-heading.js';
import { defineLayout, hasOwnLayout, hasStatus, renderLayout, renderStatus } from './layout.js';
import { OptIn } from './opt-in.js';
import { eventsOn } from './page-events.js';
import { styles } from './styles.js';
import { WatchChildren } from './watch-children.js';

/** For a property that takes JSON text or an object. */
const jsonText = (value?: string | object) =>
  typeof value === 'object' && value ? stringifyJson(value) : value || undefined;

const loadShareLinks = async () => (await import('./links/index.js')).followShareLinks;
const loadSteps = async () => (await import('./steps/args-from.js')).followSteps;
const loadAnchors = async () => (await import('./links/index.js')).followAnchors;
const loadPersist = async () => (await import('./persist.js')).persist;

/**
 * Lets readers try the tools of an MCP server. It owns the state, and shares it with the elements inside.
 *
 * @tag mcp-playground
 * @slot key-help - Stands beside the field for the reader's key: a link to where they get one, say.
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
 * @csspart entry - Holds the form or the reference.
 * @csspart views - The switch between those two.
 * @csspart answer - The panel with the request and the result, beside the form or below it.
 * @csspart request - The request as code, before the first run.
 * @csspart credentials - Asks for the key or the sign-in that a run waits for.
 * @csspart tool-reference - The default layout's `<mcp-tool-reference>`.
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
 * @cssprop --mcp-result-background - The panel with the request and the result. Its other colours follow.
 * @cssprop --mcp-result-text - Text in that panel. By default black or white, whichever reads better.
 * @cssprop --mcp-code-key - The names of members, in code.
 * @cssprop --mcp-code-string - Strings, in code and in a result's tree.
 * @cssprop --mcp-code-number - Numbers, `true`, `false` and `null`.
 * @cssprop --mcp-code-keyword - Keywords, commands and options.
 * @cssprop --mcp-code-comment - Comments.
 * @cssprop [--mcp-sticky-top=0px] - The height of the page's own fixed header, below which the answer stays in view.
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
    argsFrom: { attribute: 'args-from' },
    loading: {},
    editableEndpoint: { attribute: 'editable-endpoint', type: Boolean },
    permissions: {},
    appSandbox: { attribute: 'app-sandbox' },
    share: { type: Boolean },
    anchors: { type: Boolean },
    persist: { type: Boolean },
    groups: {},
    view: {},
    compact: { type: Boolean },
    strings: { attribute: false },
    needsStatus: { state: true },
    hasSelection: { state: true },
    awaitsCredentials: { state: true },
  };

  /** Shows this one tool, with no list. It also takes `prompt:NAME` and `resource:URI`. */
  declare tool?: string;
  /** Space-separated names, with `*` as a wildcard. Other tools are neither shown nor callable, so an empty list allows none. */
  declare tools?: string;
  /** The selected tool. It is reflected, and never runs the tool. */
  declare selected?: string;
  /** Fills the selected tool's form: JSON text or, as a property, an object. It never runs the tool. */
  declare args?: string | JsonObject;
  /** Fills fields from the results of other playgrounds: JSON from an argument's pointer to `ID#POINTER`, or as a property an object. It never runs the tool. */
  declare argsFrom?: string | Record<string, string>;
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
  /** `#name` in the page's address selects a tool, and selecting one sets it. */
  declare anchors?: boolean;
  /** Keeps the selection, drafts and history over a reload, for the tab. No secret is stored. */
  declare persist?: boolean;
  /** Headings for the list, each with a pattern as in `tools`: JSON text or, as a property, an object. Without it, the server's own tags group the list. */
  declare groups?: string | Record<string, string>;
  /** What the default layout shows of the selection: its form (the default), or its reference. The reader's switch sets it. */
  declare view?: 'try' | 'reference';
  /** For a box inside prose: no status bar unless it needs the reader, no wire log, no descriptions, and optional fields without a value folded away. */
  declare compact?: boolean;
  /** Replaces any text, by its key. */
  declare strings?: Dictionary;

  /** Whether a layout that otherwise has no status bar gets one. */
  declare private needsStatus: boolean;
  declare private hasSelection: boolean;
  declare private awaitsCredentials: boolean;

  private readonly store = new Store(eventsOn(this));
  private readonly stringsProvider = new ContextProvider(this, { context: stringsContext });
  private readonly autoConnect = new AutoConnect(this, this.store.servers);
  private readonly states = this.attachInternals().states as Set<string> | undefined;

  constructor() {
    super();
    // Vue takes a bare attribute for true only where the property is a boolean already.
    this.share = this.anchors = this.persist = this.compact = this.editableEndpoint = false;
    this.hasSelection = this.awaitsCredentials = this.needsStatus = false;
    new LazyModule(this, () => (this.expectsForm ? loadForm : undefined));
    new LazyModule(this, () =>
      this.expectsForm || this.awaitsCredentials ? loadPanes : undefined,
    );
    this.states?.add('idle');
    new ContextProvider(this, { context: playgroundContext, initialValue: this.store });
    new ContextProvider(this, { context: rootContext, initialValue: this });
    new HoldHeading(this);
    new WatchChildren(this, () => [hasOwnLayout(this), hasStatus(this), ...this.serverElements]);
    new OptIn(this, this.store, () => this.share, loadShareLinks);
    new OptIn(this, this.store, () => this.anchors, loadAnchors);
    const persisting = new OptIn(this, this.store, () => this.persist, loadPersist);
    // A stored draft is brought back only into a form that nothing else has filled.
    new OptIn(this, this.store, () => this.argsFrom && !persisting.isLoading, loadSteps);
    let before = this.store.state;
    this.store.subscribe(() => this.reflect(before, (before = this.store.state)));
  }

  /** `idle`, `connecting`, `ready`, `unauthorized` or `failed`. It is also a `:state()`. */
  get status(): Status {
    return this.store.state.status;
  }

  /** The form's code is the longest wait, so it loads while the server answers. */
  private get expectsForm(): boolean {
    const isNamed = Boolean(this.tool || this.selected);
    return this.hasSelection || (isNamed && this.store.state.started);
  }

  /** Connects now. It rejects if no server can be used. */
  connect(): Promise<void> {
    this.configureNow();
    const connected = this.store.connect();
    connected.catch(ignore); // The failure is on screen, so a caller need not handle it.
    return connected;
  }

  /** Cancels what is running, and closes the connections. */
  disconnect(): void {
    this.autoConnect.disconnect();
  }

  /** Runs a tool, connecting first if need be. It never prompts, and rejects if the gate refuses. */
  async callTool(
    name: string,
    args: JsonObject = {},
    options: { signal?: AbortSignal } = {},
  ): Promise<CallToolResult> {
    this.configureNow();
    const { result } = this.store.call(name, args, { origin: 'script', signal: options.signal });
    return (await result) as CallToolResult;
  }

  /** Adds a tool of the page's own, until `signal` aborts. */
  registerTool<Args = JsonObject>(
    tool: PageTool<Args>,
    options: { signal?: AbortSignal } = {},
  ): void {
    this.store.pageTools.register(tool, options.signal);
  }

  override connectedCallback(): void {
    // Not at once: the children of a later playground would ask for a context that is not there yet.
    queueMicrotask(defineLayout);
    super.connectedCallback();
  }

  /** Thirty boxes that are defined together must not all be drawn in one task. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    const pause = this.hasUpdated ? undefined : dueTurn(playgroundOf(this));
    return pause?.then(() => this.scheduleUpdate()) ?? super.scheduleUpdate();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('strings')) this.stringsProvider.setValue(this.strings);
  }

  protected override render(): unknown {
    const { needsStatus, awaitsCredentials } = this;
    // Without a status, the reader could neither see a failure nor sign in.
    if (hasOwnLayout(this))
      return html`${hasStatus(this) ? nothing : renderStatus(!needsStatus)}<slot></slot>`;
    const view = this.view === 'reference' ? 'reference' : 'try';
    return renderLayout({
      hasList: !this.tool,
      compact: Boolean(this.compact),
      view: this.hasSelection ? view : undefined,
      needsStatus,
      awaitsCredentials,
      onView: (picked) => (this.view = picked),
    });
  }

  protected override firstUpdated(): void {
    for (const intent of ['pointerover', 'focusin'])
      this.addEventListener(intent, preloadFirstCall, { once: true });
    for (const presence of ['pointerenter', 'focusin'])
      this.addEventListener(presence, () => this.store.servers.revalidate());
  }

  protected override updated(): void {
    if (this.isConnected) this.configure();
  }

  /** For the methods, which a script may call while an update is pending. */
  private configureNow(): void {
    for (const element of [this, ...this.serverElements]) element.completeUpgrade();
    this.configure();
  }

  private get serverElements(): McpServer[] {
    return [...this.querySelectorAll('*')].filter((child) => child instanceof McpServer);
  }

  /** Hands the properties to the store. */
  private configure(): void {
    const { args, editableEndpoint, share } = this;
    // Frameworks set absent properties to null or "".
    this.store.configure({
      servers: [
        { owner: this, config: this.config },
        ...this.serverElements.map((owner) => ({ owner, name: owner.name, config: owner.config })),
      ],
      tool: this.tool || undefined,
      selected: this.selected || undefined,
      args: jsonText(args),
      argsFrom: jsonText(this.argsFrom),
      groups: jsonText(this.groups),
      givenArgs: args,
      tools: this.tools ?? undefined,
      permissions: this.permissions ?? undefined,
      appSandbox: this.appSandbox || undefined,
      editableEndpoint,
      compact: this.compact,
      share,
    });
  }

  /** Tells the page what has changed in the store. */
  private reflect(before: PlaygroundState, now: PlaygroundState): void {
    const { status, selected, selection, settings } = now;
    this.needsStatus = needsAttention(now, this.loading === 'manual');
    this.hasSelection = Boolean(selected);
    this.awaitsCredentials = awaitedServers(now).length > 0;
    if (selection.name !== before.selection.name && !settings.tool) this.selected = selection.name;
    if (status !== before.status) {
      this.states?.clear();
      this.states?.add(status);
      this.dispatchEvent(new McpStatusEvent(status));
    }
    if (selected && selected.key !== before.selected?.key)
      this.dispatchEvent(new McpSelectEvent(selected.id, selected.kind, selected.server.name));
  }
}
