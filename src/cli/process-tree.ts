import type * as CrossSpawn from 'cross-spawn';
import { spawn, spawnSync, type ChildProcessByStdio } from 'node:child_process';
import { createRequire } from 'node:module';
import type { Readable, Writable } from 'node:stream';
import { ignore, sleep } from '../base/async.js';

const GRACE_MILLISECONDS = 1000;
const HAS_GROUPS = process.platform !== 'win32';
// Its input ends only when this process does, so it acts even after a SIGKILL.
const WATCHDOG = 'read _; kill -s TERM -- "-$0"; sleep 1; kill -s KILL -- "-$0"';

/** A command with all that it starts: `npx` or `uvx` leaves the real server two levels down. */
export class ProcessTree {
  readonly child: ChildProcessByStdio<Writable, Readable, Readable | null>;
  private readonly watchdog;
  private ending?: Promise<void>;

  constructor([command = '', ...args]: string[], stderr: 'inherit' | 'pipe') {
    // On Windows, `npx` and its like are `.cmd` files, which Node's own `spawn` cannot start.
    const crossSpawn = createRequire(import.meta.url)('cross-spawn') as typeof CrossSpawn;
    this.child = crossSpawn.spawn(command, args, {
      stdio: ['pipe', 'pipe', stderr],
      detached: HAS_GROUPS,
    }) as typeof this.child;
    // A write to a process that has ended fails, and its exit tells more.
    this.child.stdin.on('error', ignore);
    if (!HAS_GROUPS || !this.child.pid) return;
    this.watchdog = spawn('/bin/sh', ['-c', WATCHDOG, String(this.child.pid)], {
      stdio: ['pipe', 'ignore', 'ignore'],
      detached: true,
    }).on('error', ignore);
  }

  /** Closes the input, as the protocol asks, and after `patience` milliseconds insists. */
  end(patience = GRACE_MILLISECONDS): Promise<void> {
    return (this.ending ??= this.escalate(patience));
  }

  private async escalate(patience: number): Promise<void> {
    const { child } = this;
    const { pid } = child;
    if (!pid) return;
    const hasExited = () => child.exitCode !== null || child.signalCode !== null;
    child.stdin.end();
    await waitFor(hasExited, patience);
    if (!HAS_GROUPS) {
      // Windows finds the descendants only while their parent lives.
      if (!hasExited()) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
      return;
    }
    if (signalGroup(pid, 'SIGTERM')) await waitFor(() => !signalGroup(pid, 0));
    signalGroup(pid, 'SIGKILL');
    this.watchdog?.kill();
  }
}

/** Tells whether the group still had a member. */
function signalGroup(leader: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-leader, signal);
  } catch {
    return false;
  }
}

async function waitFor(isDone: () => boolean, milliseconds = GRACE_MILLISECONDS): Promise<void> {
  const deadline = Date.now() + milliseconds;
  while (!isDone() && Date.now() < deadline) await sleep(10);
}
