import { sameItems } from '../../base/arrays.js';
import { hashText } from '../../base/hash.js';
import { parseJson, stringifyJson } from '../../base/json.js';
import { addArguments, isLabelled, Secrets } from '../../base/secrets.js';
import type { ReplayPlace } from '../../protocol/snapshot/replay.js';
import { inputSchemaOf } from '../../reference/input-schema.js';
import type { Draft } from '../../schema/draft/draft.js';
import type { Catalogue, Entry } from '../catalogue.js';
import type { Server } from '../connection/server.js';
import { withRun, type History } from '../history.js';
import { mayBeRunning, type Run } from '../run.js';
import { selectionOf } from '../selection.js';
import type { Store } from '../store.js';
import { savedDraft } from './saved-draft.js';
import { readRun, writeResult, writeRun } from './saved-run.js';
import { fitted } from './size.js';
import { listItems, readItem, removeItem, writeItem, type ItemKey } from './storage.js';

type Item = Omit<ItemKey, 'page' | 'box'>;

interface SavedSelection {
  key: string;
  runId?: number;
  link?: number;
}

/** The share link that has just been opened in a playground. */
export interface OpenedLink {
  hash: number;
  /** True where the reader has followed it just now, and has not merely come back to its page. */
  isFollowed: boolean;
}

const itemsOf = ({ id: runId, entry }: Run): [Item, Item] => [
  { kind: 'run', owner: entry.server.key, runId },
  { kind: 'result', owner: entry.server.key, runId },
];

/** Keeps one playground's selection, drafts and runs in the tab's storage, and brings them back. */
export class Persistence {
  private readonly secrets = new Secrets(isLabelled);
  private catalogue?: Catalogue;
  /** These four outlast a connection, which an element that leaves the page closes before its last save. */
  private readonly entries = new Map<string, Entry>();
  private readonly clientSecrets = new Set<Secrets>();
  private readonly replays = new Map<string, ReplayPlace>();
  private selected?: Entry;
  /** The keys of the servers whose runs have been brought back. */
  private servers: string[] = [];
  /** What is stored, and waits for its entry to be listed. */
  private readonly waitingDrafts: Set<string | undefined>;
  private waitingSelection?: SavedSelection;
  /** True where the link's arguments are older than the stored draft. */
  private readonly overridesLink: boolean;
  /** The tool that the page selects to begin with. */
  private readonly firstTool?: string;
  /** What the storage is up to date with. */
  private readonly runs = new Map<number, Run>();
  private readonly drafts = new Map<string, unknown[]>();
  private selection?: string;

  constructor(
    private readonly store: Store,
    private page: string,
    private readonly box: string,
    link?: OpenedLink,
  ) {
    const saved = this.read({ kind: 'selection' }) as SavedSelection | undefined;
    this.firstTool = store.state.selection.name;
    this.overridesLink = Boolean(link && !link.isFollowed && link.hash === saved?.link);
    if (!link || this.overridesLink) this.waitingSelection = saved;
    this.waitingDrafts = new Set(this.stored('draft').map(({ owner }) => owner));
  }

  /** Brings back what belongs to servers and entries that have appeared. Call it after each change. */
  restore(): void {
    const { catalogue, servers, selected } = this.store.state;
    this.selected = selected ?? this.selected;
    for (const secrets of this.store.servers.secrets) this.clientSecrets.add(secrets);
    for (const server of this.store.servers.all) this.restoreReplay(server);
    const keys = servers.map(({ key }) => key);
    if (!sameItems(keys, this.servers)) this.restoreRuns(keys);
    if (catalogue === this.catalogue) return;
    this.catalogue = catalogue;
    for (const entries of Object.values(catalogue))
      for (const entry of entries) this.entries.set(entry.key, entry);
    // First, since the page's `args` go to whatever is selected.
    this.restoreSelection();
    this.restoreDrafts();
  }

  /** Stores what has changed. `link` is the hash of the share link in the page's address. */
  save(link?: number): void {
    this.learnSecrets();
    this.saveSelection(link);
    this.saveDrafts();
    this.saveRuns();
    for (const [snapshot, { latest }] of this.replays)
      writeItem(this.replayItem(snapshot), latest ? `${latest}` : undefined);
  }

  /** Takes the stored items along to another address of the page. */
  moveTo(page: string): void {
    if (page === this.page) return;
    for (const key of this.stored()) {
      const text = readItem(key);
      removeItem(key);
      writeItem({ ...key, page }, text);
    }
    this.page = page;
  }

  /** The boxes of a page share the replay of a snapshot, so its place belongs to none of them. */
  private replayItem(snapshot: string): ItemKey {
    return { page: this.page, box: '', kind: 'replay', owner: String(hashText(snapshot)) };
  }

  private restoreReplay({ config: { snapshot }, state: { recording } }: Server): void {
    if (!snapshot || !recording) return;
    recording.place.latest ??= Number(readItem(this.replayItem(snapshot)) ?? 0);
    this.replays.set(snapshot, recording.place);
  }

  private restoreRuns(keys: string[]): void {
    const added = keys.filter((key) => !this.servers.includes(key));
    this.servers = keys;
    // The runs of a server that has left stay stored, for when it is back.
    for (const { id, entry } of this.runs.values())
      if (!keys.includes(entry.server.key)) this.runs.delete(id);
    const { runs, droppedRuns } = this.store.state;
    const restored = this.stored('run').flatMap((key) => {
      const isWanted = added.includes(key.owner ?? '') && !runs.some(({ id }) => id === key.runId);
      const text = isWanted && readItem(key);
      return text ? readRun(text, readItem({ ...key, kind: 'result' })) : [];
    });
    if (!restored.length) return;
    for (const run of restored) this.runs.set(run.id, run);
    const all = [...restored.sort((a, b) => a.time - b.time || a.id - b.id), ...runs];
    this.store.restore(all.reduce<History>(withRun, { runs: [], droppedRuns }));
  }

  private restoreSelection(): void {
    const saved = this.waitingSelection;
    const entry = saved && this.entries.get(saved.key);
    if (!entry) return;
    this.waitingSelection = undefined;
    const { selection, selected, settings } = this.store.state;
    // A selection with a key is one that the reader or an anchor has just made.
    if (entry.key !== selected?.key && (settings.tool ?? selection.key)) return;
    const args = selection.name ? undefined : selection.args;
    const wanted = selectionOf(settings.tool ?? entry);
    this.store.restore({ selection: { ...wanted, args, runId: saved.runId, isRestored: true } });
  }

  private restoreDrafts(): void {
    const drafts = new Map(this.store.state.drafts);
    const listed = [...this.waitingDrafts].flatMap((key = '') => this.entries.get(key) ?? []);
    for (const { key } of listed) {
      this.waitingDrafts.delete(key);
      const current = drafts.get(key);
      const isOlder =
        !current || this.isFromPage(current) || (this.overridesLink && current.given !== undefined);
      const saved = isOlder && this.read({ kind: 'draft', owner: key });
      if (saved) drafts.set(key, saved);
    }
    if (listed.length) this.store.restore({ drafts });
  }

  /** What `args` has filled in is not the reader's, and follows the page when that changes. */
  private isFromPage({ given }: Draft): boolean {
    return given !== undefined && given === this.store.state.settings.args;
  }

  /** A value may be stored before it turns out to be a secret. It is then written anew. */
  private learnSecrets(): void {
    const { secrets, store } = this;
    const { size } = secrets;
    for (const each of this.clientSecrets) secrets.addAll(each);
    // No client has seen the arguments of a call that was never sent.
    for (const { id, entry, args } of store.state.runs)
      if (!this.runs.has(id)) addArguments(secrets, inputSchemaOf(entry), fitted(args) ?? {});
    if (size === secrets.size) return;
    for (const key of this.stored()) {
      const text = readItem(key) ?? '';
      if (secrets.redact(text) === text) continue;
      removeItem(key);
      this.drafts.delete(key.owner ?? '');
      this.runs.delete(key.runId ?? 0);
    }
  }

  private saveSelection(link?: number): void {
    const { selected } = this;
    const { selection } = this.store.state;
    if (!selected || this.holdsSecret(selected.key)) return;
    // What the page selects by itself follows the page, too.
    const isFirst =
      selection.name === this.firstTool &&
      !(selection.key ?? selection.runId ?? link ?? this.selection);
    const saved: SavedSelection = { key: selected.key, runId: selection.runId, link };
    const text = JSON.stringify(saved);
    if (isFirst || text === this.selection) return;
    this.waitingSelection = undefined;
    this.write({ kind: 'selection' }, (this.selection = text));
  }

  private saveDrafts(): void {
    for (const [key, draft] of this.store.state.drafts) {
      const entry = this.entries.get(key);
      const source = [draft, entry?.definition];
      if (!entry || sameItems(source, this.drafts.get(key) ?? [])) continue;
      this.drafts.set(key, source);
      const isKept = !this.isFromPage(draft) && !this.holdsSecret(key);
      const saved = isKept ? savedDraft(draft, inputSchemaOf(entry), this.secrets) : undefined;
      this.write({ kind: 'draft', owner: key }, saved && stringifyJson(saved));
    }
  }

  private saveRuns(): void {
    const { runs } = this.store.state;
    for (const run of this.runs.values()) {
      if (runs.some(({ id }) => id === run.id)) continue;
      this.runs.delete(run.id);
      for (const item of itemsOf(run)) this.write(item, undefined);
    }
    for (const run of runs) {
      const before = this.runs.get(run.id);
      // Progress changes nothing that is stored.
      if (before?.state === run.state && mayBeRunning(before) === mayBeRunning(run)) continue;
      this.runs.set(run.id, run);
      const [runItem, resultItem] = itemsOf(run);
      this.write(runItem, writeRun(run, this.secrets));
      this.write(resultItem, writeResult(run, this.secrets));
    }
  }

  private holdsSecret(text: string): boolean {
    return this.secrets.redact(text) !== text;
  }

  private stored(kind?: ItemKey['kind']): ItemKey[] {
    return listItems().filter(
      (key) => key.page === this.page && key.box === this.box && key.kind === (kind ?? key.kind),
    );
  }

  private read(item: Item): object | undefined {
    const text = readItem({ page: this.page, box: this.box, ...item });
    return text ? (parseJson(text) as object) : undefined;
  }

  private write(item: Item, text: string | undefined): void {
    writeItem({ page: this.page, box: this.box, ...item }, text);
  }
}
