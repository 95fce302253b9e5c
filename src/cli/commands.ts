import { constants } from 'node:os';
import { CLIENT_INFO } from '../protocol/versions.js';
import { Connection } from './connection.js';
import { Credentials } from './credentials.js';
import { docs } from './docs/docs.js';
import { liveSource, savedSource } from './docs/source.js';
import { explain } from './errors.js';
import { HELP, parseOptions } from './options.js';
import { record } from './record/record.js';
import { maskOutput, say, warn } from './terminal.js';

const FAILED = 2;

/** Resolves to the exit code that stands for the signal. */
const interruption = () =>
  new Promise<number>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
      process.on(signal, () => resolve(128 + constants.signals[signal]));
  });

/** Resolves to the exit code, once all that the command started has ended. */
export async function runCommand(args: string[]): Promise<number> {
  const interrupted = interruption();
  let connection: Connection | undefined;

  async function run(): Promise<number> {
    const options = parseOptions(args);
    if ('snapshot' in options) return docs(options, () => savedSource(options));
    if (!('target' in options)) {
      say(options.action === 'help' ? HELP : CLIENT_INFO.version);
      return 0;
    }
    const server = (connection = new Connection(options.target));
    const rulings = 'rulings' in options ? options.rulings : undefined;
    const credentials = new Credentials(options.target, rulings);
    maskOutput(credentials.maskText);
    if (options.action === 'record') return record(options, server, credentials);
    if (options.action === 'docs')
      return docs(options, () => liveSource(options, server, credentials));
    // Its libraries are slow to load, and no other command needs them.
    const { serve } = await import('./serve/serve.js');
    await serve(options, server, credentials);
    return interrupted;
  }

  try {
    return await Promise.race([run(), interrupted]);
  } catch (error) {
    warn(explain(error));
    return FAILED;
  } finally {
    await connection?.close();
  }
}
