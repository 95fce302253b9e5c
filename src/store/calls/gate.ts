import { errorsFrom } from '../../base/errors.js';
import { copyJson } from '../../base/json.js';
import { isMasked, MASK, replaceSecretArguments, withoutSecrets } from '../../base/secrets.js';
import { splitWords } from '../../base/text.js';
import { asObject, isObject, type JsonObject } from '../../base/values.js';
import { callsStrings } from '../../locales/en/calls.js';
import { inputSchemaOf } from '../../reference/input-schema.js';
import { Issue } from '../../schema/issues.js';
import { validate } from '../../schema/validation/validate.js';
import { isDestructive, isVisibleTo, relisted, type Entry } from '../catalogue.js';
import { storeError } from '../errors.js';
import type { PageTools } from '../page-tools/page-tools.js';
import type { Origin } from '../run.js';
import { serverOf } from '../state.js';
import { maySkipValidation, type CallContext, type CallOptions } from './context.js';

const gateError = errorsFrom(callsStrings);

/** A copy of the arguments for the page's events. */
export const shownArguments = ({ definition }: Entry, args: JsonObject): JsonObject =>
  withoutSecrets(definition.inputSchema, copyJson(args), MASK);

/** Whether the reader must approve a call from this origin. */
export function needsApproval({ pageTools }: CallContext, entry: Entry, origin: Origin): boolean {
  if (origin === 'script') return false;
  if (isDestructive(entry.definition)) return true;
  if (origin === 'app' && entry.kind === 'tool') {
    // The specification's default for `destructiveHint` is true.
    const { readOnlyHint, destructiveHint } = asObject(entry.definition.annotations);
    return readOnlyHint !== true && destructiveHint !== false;
  }
  // By granting a tool's permissions, the page has already said yes to the model.
  return origin === 'model' && !pageTools.get(entry)?.permissions?.length;
}

/** Throws unless the call may run as things stand. It asks nobody, and uses up nothing. */
export async function checkCall(
  context: CallContext,
  entry: Entry,
  args: JsonObject,
  { origin, skipValidation }: CallOptions,
): Promise<void> {
  const { name } = entry;
  checkAllowed(context, entry, origin);
  if (!isObject(args))
    throw gateError('invalidArguments', { name, detail: new Issue('notAnObject') });
  if (!serverOf(context.state, entry)?.recorded) refuseMasks(entry, args);
  if (!(skipValidation && origin === 'reader' && maySkipValidation(context, entry))) {
    const isPage = context.pageTools.serves(entry);
    const schema = context.pageTools.get(entry)?.inputSchema ?? inputSchemaOf(entry);
    const { issues, unchecked } = await validate(schema, args, isPage);
    if (issues.length) throw gateError('invalidArguments', { name, detail: issues });
    if (unchecked && isPage) throw gateError('uncheckedArguments', { name, detail: unchecked });
  }
  checkGrants(context, entry);
}

/** The one gate of every call: allow-list, validation, permission, rate and confirmation. */
export async function passGate(
  context: CallContext,
  entry: Entry,
  args: JsonObject,
  options: CallOptions,
): Promise<void> {
  const { origin, signal, confirm } = options;
  await checkCall(context, entry, args, options);
  if (needsApproval(context, entry, origin) && !(await confirm?.()))
    throw gateError('notApproved', { name: entry.name });
  signal?.throwIfAborted();
  // Anything may have changed while the reader was deciding.
  checkAllowed(context, entry, origin);
  checkGrants(context, entry);
  if (entry.kind === 'tool' && !context.events.call(entry, shownArguments(entry, args), origin))
    throw gateError('pageCancelled');
  const { pageTools } = context;
  if (pageTools.get(entry)?.rateLimit)
    pageTools.callTimes.set(entry.name, [...recentCalls(pageTools, entry), Date.now()]);
}

/** A recorded example, or a model that repeats what it was shown, has a mask in a secret's place. */
function refuseMasks(entry: Entry, args: JsonObject): void {
  replaceSecretArguments(inputSchemaOf(entry), args, ({ name, value }) => {
    if (isMasked(value)) throw gateError('maskedArgument', { name });
    return value;
  });
}

function checkAllowed({ state, pageTools }: CallContext, entry: Entry, origin: Origin): void {
  const { name } = entry;
  if (!relisted(state.catalogue, entry) || (pageTools.serves(entry) && !pageTools.get(entry)))
    throw storeError('unknownTool', { name });
  if ((origin === 'model' || origin === 'app') && !isVisibleTo(entry, origin))
    throw gateError('hiddenTool', { name });
}

function checkGrants({ state, pageTools }: CallContext, entry: Entry): void {
  const { name } = entry;
  const { permissions = [], rateLimit } = pageTools.get(entry) ?? {};
  const granted = splitWords(state.settings.permissions);
  const missing = permissions.filter((permission) => !granted.includes(permission));
  if (missing.length)
    throw gateError('missingPermission', { name, permissions: missing.join(', ') });
  if (!rateLimit) return;
  const { calls, seconds } = rateLimit;
  const times = recentCalls(pageTools, entry);
  if (times.length < calls) return;
  const wait = Math.ceil(((times[0] ?? 0) - Date.now()) / 1000 + seconds);
  throw gateError('rateExceeded', { name, calls, seconds, wait }, { retryAfter: wait });
}

function recentCalls(pageTools: PageTools, entry: Entry): number[] {
  const windowStart = Date.now() - (pageTools.get(entry)?.rateLimit?.seconds ?? 0) * 1000;
  return pageTools.callTimes.get(entry.name)?.filter((time) => time > windowStart) ?? [];
}
