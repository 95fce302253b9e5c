import { abortable, sleep } from '../../base/async.js';
import { hasCode } from '../../base/errors.js';
import { findTool, type Entry } from '../catalogue.js';
import type { CallContext } from './context.js';

// How long a bare name waits for slower servers, which might have a tool of that name too.
const AMBIGUITY_WAIT = 2000;

/** The tool of that name, once the lists that might have it are in. */
export async function awaitTool(
  context: CallContext,
  name: string,
  signal: AbortSignal,
): Promise<Entry> {
  const { servers } = context;
  const find = () => findTool(context.state.catalogue.tool, name);
  await context.until(() => servers.settled || !hasCode(find(), 'unknownTool'), signal);
  if (!servers.settled && servers.all.length > 1)
    await abortable(
      Promise.race([context.until(() => servers.settled), sleep(AMBIGUITY_WAIT)]),
      signal,
    );
  const found = find();
  if (found instanceof Error) throw servers.status === 'ready' ? found : servers.error;
  return found;
}
