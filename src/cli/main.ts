#!/usr/bin/env node
import { setMaxListeners } from 'node:events';
import { constants } from 'node:os';
import { CLIENT_INFO } from '../protocol/versions.js';
import { Connection } from './connection.js';
import { Credentials } from './credentials.js';
import { explain } from './errors.js';
import {
  HELP,
  parseOptions,
  type DocsOptions,
  type RecordOptions,
  type ServeOptions,
} from './options.js';
import { maskOutput, say, warn } from './terminal.js';

const FAILED = 2;

/** Resolves to the exit code that stands for the signal. */
const interruption = () =>
  new Promise<number>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
      process.on(signal, () => resolve(128 + constants.signals[signal]));
  });

/** Each command loads only its own code. Resolves to the exit code, unless it serves. */
async function run(
  options: ServeOptions | RecordOptions | Extract<DocsOptions, { target: unknown }>,
  connection: Connection,
  credentials: Credentials,
): Promise<number | void> {
  if (options.action === 'serve')
    return (await import('./serve/serve.js')).serve(options, connection, credentials);
  if (options.action === 'record')
    return (await import('./record/record.js')).record(options, connection, credentials);
  const { docs } = await import('./docs/docs.js');
  const { liveSource } = await import('./docs/source.js');
  return docs(options, () => liveSource(connection, credentials, options));
}

async function main(args: string[]): Promise<number> {
  const options = parseOptions(args);
  if ('snapshot' in options) {
    const { docs } = await import('./docs/docs.js');
    const { savedSource } = await import('./docs/source.js');
    const work = docs(options, () => savedSource(options.snapshot, options.protocol));
    return Promise.race([work, interruption()]);
  }
  if (!('target' in options)) {
    say(options.action === 'help' ? HELP : CLIENT_INFO.version);
    return 0;
  }
  const connection = new Connection(options.target);
  const credentials = new Credentials(
    options.target,
    'rulings' in options ? options.rulings : undefined,
  );
  maskOutput(credentials.maskText);
  const interrupted = interruption();
  const work = run(options, connection, credentials).then((code) => code ?? interrupted);
  try {
    return await Promise.race([work, interrupted]);
  } catch (error) {
    warn(explain(error));
    return FAILED;
  } finally {
    await connection.close();
  }
}

// Every open request listens to its connection's signal, and Node warns from the eleventh on.
setMaxListeners(0);
const exitCode = await main(process.argv.slice(2)).catch((error: unknown) => {
  warn(explain(error));
  return FAILED;
});
// Writes to a pipe may still be queued.
for (const stream of [process.stdout, process.stderr])
  await new Promise((resolve) => stream.write('', resolve));
process.exit(exitCode);
