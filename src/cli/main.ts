#!/usr/bin/env node
import { setMaxListeners } from 'node:events';
import { runCommand } from './commands.js';

// Every open request listens to its connection's signal, and Node warns from the eleventh on.
setMaxListeners(0);
const exitCode = await runCommand(process.argv.slice(2));
// Writes to a pipe may still be queued.
for (const stream of [process.stdout, process.stderr])
  await new Promise((resolve) => stream.write('', resolve));
process.exit(exitCode);
