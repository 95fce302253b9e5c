import { detailsOf } from '../../base/errors.js';
import { asObject, type JsonObject } from '../../base/values.js';
import type { BaseClient } from '../../protocol/client/base-client.js';
import type { Listing, ListItems, ListName } from '../../protocol/client/lists.js';
import { METHOD_NOT_FOUND } from '../../protocol/errors.js';

export type Lists = { [List in ListName]?: Listing<ListItems[List]> };

export interface ListEvents {
  onListing(list: ListName, listing: Listing<unknown>): void;
  /** The list counts as being read until this settles. */
  onFailure(list: ListName, error: unknown): Promise<void>;
  onBusy(isBusy: boolean): void;
}

const ALL: ListName[] = ['tools', 'prompts', 'resources', 'resourceTemplates'];
// The SDKs send a `ttlMs` of 0 by default, which must not cost a read with every click.
const DEFAULT_TTL = 10_000;

const groupOf = (list: ListName) => (list === 'resourceTemplates' ? 'resources' : list);

/** Reads one client's lists, and knows when each may be out of date. It never polls. */
export class ListReader {
  /** What the server has agreed to announce, where it has said so. */
  acknowledged?: JsonObject;
  /** The lists being read, each with whether it has changed again since. */
  private readonly reading = new Map<ListName, boolean>();
  private readonly lastRead = new Map<ListName, { time: number; ttlMs?: number }>();
  private mayReadUnasked = true;

  constructor(
    private readonly client: BaseClient,
    private readonly signal: AbortSignal,
    private readonly events: ListEvents,
  ) {}

  /** The smallest servers declare nothing, and still have tools. */
  get offered(): ListName[] {
    return ALL.filter((list) => list === 'tools' || this.client.server.capabilities[groupOf(list)]);
  }

  /** Those of an earlier client's lists that this one has too. */
  stillOffered(lists: Lists): Lists {
    return Object.fromEntries(
      Object.entries(lists).filter(([list]) => this.offered.includes(list as ListName)),
    );
  }

  isReading(list: ListName): boolean {
    return this.reading.has(list);
  }

  async read<List extends ListName>(list: List): Promise<Listing<ListItems[List]>> {
    const { capabilities } = this.client.server;
    const listing: Listing<ListItems[List]> = await this.client
      .list(list)
      .catch((error: unknown) => {
        const { rpc } = detailsOf(error);
        const isAbsent =
          list === 'tools'
            ? rpc && !capabilities.tools && (capabilities.prompts ?? capabilities.resources)
            : rpc?.code === METHOD_NOT_FOUND;
        if (!isAbsent) throw error;
        return { items: [], skipped: [] };
      });
    this.lastRead.set(list, { time: Date.now(), ttlMs: listing.ttlMs });
    return listing;
  }

  /** Reads a list again. Changes announced meanwhile cost one more read, however many they are. */
  async refresh(list: ListName): Promise<void> {
    const { reading, signal, events } = this;
    const underWay = reading.has(list);
    reading.set(list, underWay);
    if (underWay || signal.aborted) return;
    events.onBusy(true);
    try {
      const listing = await this.read(list);
      if (!signal.aborted) events.onListing(list, listing);
    } catch (error) {
      if (!signal.aborted) await events.onFailure(list, error);
    }
    if (signal.aborted) return;
    const changedAgain = reading.get(list);
    reading.delete(list);
    if (changedAgain) void this.refresh(list);
    events.onBusy(reading.size > 0);
  }

  /** Takes the server's word that `tools`, `prompts` or `resources` have changed. */
  refreshGroup(group: string): void {
    for (const list of ALL) if (groupOf(list) === group) void this.refresh(list);
  }

  refreshAll(wanted: (list: ListName) => boolean = () => true): void {
    for (const list of this.offered)
      if (!this.reading.has(list) && wanted(list)) void this.refresh(list);
  }

  /** The lists may have changed. An idle page reads them once, and after that waits for its reader. */
  invalidate(): void {
    this.lastRead.clear();
    if (this.mayReadUnasked) this.refreshAll();
    this.mayReadUnasked = false;
  }

  /** The reader is here, so what has expired is worth reading. */
  revalidate(): void {
    this.mayReadUnasked = true;
    this.refreshAll((list) => {
      const { time = -Infinity, ttlMs } = this.lastRead.get(list) ?? {};
      return Date.now() - time >= (ttlMs || (this.isAnnounced(list) ? Infinity : DEFAULT_TTL));
    });
  }

  private isAnnounced(list: ListName): unknown {
    const group = groupOf(list);
    return this.acknowledged
      ? this.acknowledged[`${group}ListChanged`]
      : asObject(this.client.server.capabilities[group]).listChanged;
  }
}
