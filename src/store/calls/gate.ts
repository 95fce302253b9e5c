import { isObject, type JsonObject } from '../../base/values.js';
import { describeIssues } from '../../schema/issues.js';
import { validate } from '../../schema/validation/validate.js';
import { isDestructive, splitWords, type Entry } from '../catalogue.js';
import { storeError } from '../errors.js';
import { inputSchemaOf } from '../input-schema.js';
import type { RegisteredTool } from '../page-tools/page-tool.js';
import type { CallOptions, Origin } from '../run.js';
import type { Store } from '../store.js';
import { gateError } from './errors.js';

const pageToolOf = (store: Store, { server, name }: Entry) =>
  server.isPage ? store.pageTools.get(name) : undefined;

const callTimes = new WeakMap<Store, Map<string, number[]>>();

/** When the calls that count towards a rate began. By name, so that registering a tool again resets nothing. */
function recentCalls(store: Store, name: string): number[] {
  const byName = callTimes.get(store) ?? new Map<string, number[]>();
  const times = byName.get(name) ?? [];
  callTimes.set(store, byName.set(name, times));
  return times;
}

/** Whether the reader must approve a call from this origin. */
export function needsApproval(store: Store, entry: Entry, origin: Origin): boolean {
  if (origin === 'script') return false;
  if (isDestructive(entry.definition)) return true;
  // By granting a tool's permissions, the page has already said yes to the model.
  return origin === 'model' && !pageToolOf(store, entry)?.permissions?.length;
}

/** Throws unless the call may run as things stand. It asks nobody, and uses up nothing. */
export async function checkCall(
  store: Store,
  entry: Entry,
  args: JsonObject,
  options: CallOptions,
): Promise<void> {
  const { name, server } = entry;
  checkAllowed(store, entry, options.origin);
  if (!isObject(args))
    throw gateError('invalidArguments', { name, detail: 'They must be an object.' });
  if (!(options.skipValidation && options.origin === 'reader' && !server.isPage)) {
    // A page's tool may have been replaced since it was listed.
    const schema = pageToolOf(store, entry)?.inputSchema ?? inputSchemaOf(entry);
    const { issues, unchecked } = await validate(schema, args, server.isPage);
    if (issues.length)
      throw gateError('invalidArguments', { name, detail: describeIssues(issues) });
    // A server checks for itself what cannot be checked here. The page's tools rely on this gate.
    if (unchecked && server.isPage)
      throw gateError('uncheckedArguments', { name, detail: unchecked.message });
  }
  checkGrants(store, entry);
}

/** The one gate of every call: allow-list, validation, permission, rate and confirmation. */
export async function passGate(
  store: Store,
  entry: Entry,
  args: JsonObject,
  options: CallOptions,
): Promise<void> {
  const { origin, signal, confirm } = options;
  await checkCall(store, entry, args, options);
  if (needsApproval(store, entry, origin) && !(await confirm?.())) {
    throw new DOMException(gateError('notApproved', { name: entry.name }).message, 'AbortError');
  }
  signal?.throwIfAborted();
  // Anything may have changed while the reader was deciding.
  checkAllowed(store, entry, origin);
  checkGrants(store, entry);
  if (!store.announce(entry, args, origin))
    throw new DOMException('The page cancelled the call.', 'AbortError');
  const tool = pageToolOf(store, entry);
  if (tool?.rateLimit) recentCalls(store, tool.name).push(Date.now());
}

function checkAllowed(store: Store, entry: Entry, origin: Origin): void {
  const { name, server, list } = entry;
  const listed = store.state.catalogue[entry.kind].some(
    (other) => other.name === name && other.server === server && other.list === list,
  );
  if (!listed || (server.isPage && !pageToolOf(store, entry)))
    throw storeError('unknownTool', { name });
  if ((origin === 'model' || origin === 'app') && !entry.visibleTo(origin))
    throw gateError('hiddenTool', { name });
}

function checkGrants(store: Store, entry: Entry): void {
  const tool = pageToolOf(store, entry);
  if (!tool) return;
  const granted = splitWords(store.settings.permissions);
  const missing = tool.permissions?.filter((permission) => !granted.includes(permission));
  if (missing?.length)
    throw gateError('missingPermission', { name: tool.name, permissions: missing.join(', ') });
  checkRate(store, tool);
}

function checkRate(store: Store, tool: RegisteredTool): void {
  if (!tool.rateLimit) return;
  const { calls, seconds } = tool.rateLimit;
  const windowStart = Date.now() - seconds * 1000;
  const times = recentCalls(store, tool.name);
  while ((times[0] ?? Infinity) <= windowStart) times.shift();
  const [oldest = 0] = times;
  if (times.length < calls) return;
  const wait = Math.ceil((oldest - windowStart) / 1000);
  throw gateError('rateExceeded', { name: tool.name, calls, seconds, wait }, { retryAfter: wait });
}
