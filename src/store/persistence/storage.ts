// What `persist` keeps in `sessionStorage`. Each piece is an item of its own, so that a change
// writes only that piece. A browser may refuse any use of it, and a page may have put anything there.
import { attempt } from '../../base/attempt.js';
import { hashText } from '../../base/hash.js';

/** The number is the version of the format. Items of any other version are left alone. */
const PREFIX = 'mcp-playground:1:persist:';

/** In characters. The total is for all playgrounds of a tab, and leaves most of the room to the site. */
export const LIMITS = { item: 500_000, total: 1_500_000 };

/** In the order in which they give way when room is short. */
const KINDS = ['result', 'run', 'draft', 'replay', 'selection'] as const;

export interface ItemKey {
  page: string;
  box: string;
  kind: (typeof KINDS)[number];
  /** A draft's entry key, the server key of a run or a result, or the hash of a replay's URL. */
  owner?: string;
  runId?: number;
}

const nameOf = ({ page, box, kind, owner = '', runId = 0 }: ItemKey) =>
  PREFIX + JSON.stringify([page, box, kind, owner, runId]);

export function listItems(): ItemKey[] {
  const names = attempt(() => Object.keys(sessionStorage)) ?? [];
  return names.flatMap((name) => {
    const key = attempt(() => {
      const [page, box, kind, owner, runId] = JSON.parse(name.slice(PREFIX.length)) as unknown[];
      return { page, box, kind, owner: String(owner), runId: Number(runId) } as ItemKey;
    });
    return key && nameOf(key) === name ? key : [];
  });
}

const withChecksum = (text: string) => `${hashText(text)} ${text}`;

/** Undefined unless the item is there just as it was written. */
export function readItem(key: ItemKey): string | undefined {
  const stored = attempt(() => sessionStorage.getItem(nameOf(key))) ?? '';
  const text = stored.slice(stored.indexOf(' ') + 1);
  return withChecksum(text) === stored ? text : undefined;
}

export function removeItem(key: ItemKey): void {
  attempt(() => sessionStorage.removeItem(nameOf(key)));
}

const sizeOf = (name: string) => name.length + (sessionStorage.getItem(name)?.length ?? 0);

const byWorth = (a: ItemKey, b: ItemKey) =>
  KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || (a.runId ?? 0) - (b.runId ?? 0);

/** Replaces an item, at the cost of less valuable ones if need be. One that cannot be kept is removed. */
export function writeItem(key: ItemKey, text: string | undefined): void {
  removeItem(key);
  if (text === undefined || text.length > LIMITS.item) return;
  const [name, value] = [nameOf(key), withChecksum(text)];
  const others = listItems();
  const spare = others.filter((other) => byWorth(other, key) <= 0).sort(byWorth);
  let total = others.reduce((sum, other) => sum + sizeOf(nameOf(other)), (name + value).length);
  const store = () => {
    sessionStorage.setItem(name, value);
    return true;
  };
  while (total > LIMITS.total || !attempt(store)) {
    const evicted = spare.shift();
    if (!evicted) return;
    total -= sizeOf(nameOf(evicted));
    removeItem(evicted);
  }
}

/** Forgets the runs of the server at this address, on every page of the tab. */
export function forgetRuns(address: string): void {
  for (const key of listItems())
    if (key.runId && key.owner?.replace(/\+*$/, '').endsWith(`@${address.replace(/\+*$/, '')}`))
      removeItem(key);
}
