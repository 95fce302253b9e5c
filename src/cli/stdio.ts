import type { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { ignore, sleep } from '../base/async.js';
import { toError } from '../base/errors.js';
import { protocolError } from '../protocol/errors.js';
import { deliver, MAX_MESSAGE_BYTES } from '../protocol/transports/body.js';
import type { Message, Receive, ReceiveUnparsed, Transport } from '../protocol/types.js';
import { CliError, systemCode } from './errors.js';
import { ProcessTree } from './process-tree.js';
import { warn } from './terminal.js';

const NEWLINE = 10;
// A daemon that the server has started may hold its stderr open for ever.
const LAST_WORDS_MILLISECONDS = 200;

/** Gives a promise while those who take the server's messages are behind. */
export type Backlog = () => Promise<unknown> | undefined;

/** Take what a process writes besides MCP. It goes to the terminal all the same. */
export interface OutputListeners {
  onStderr(stream: Readable): void;
  onStrayLine(line: string): void;
}

/** A server that runs as a child process: one message a line, in both directions. */
export class StdioTransport implements Transport {
  private tree?: ProcessTree;

  /** While `backlog` gives a promise, the server's output is not read. */
  constructor(
    private readonly command: string[],
    private readonly backlog?: Backlog,
    private readonly listeners?: OutputListeners,
  ) {}

  start(
    receive: Receive,
    onClose: (error: Error) => void,
    receiveUnparsed?: ReceiveUnparsed,
  ): void {
    const { listeners } = this;
    const { child } = (this.tree = new ProcessTree(this.command, listeners ? 'pipe' : 'inherit'));
    const { stderr } = child;
    stderr?.pipe(process.stderr, { end: false });
    if (stderr) listeners?.onStderr(stderr);
    const [command = ''] = this.command;
    child.on('error', (error) => {
      const code = systemCode(error) === 'ENOENT' ? 'cliNotFound' : 'cliCannotStart';
      onClose(new CliError(code, { command, detail: error.message }));
    });
    const onLine = (line: string) => {
      if (deliver(line, receive) || !line.trim()) return;
      warn(`[stdout, not MCP] ${line.slice(0, 500)}`);
      listeners?.onStrayLine(line);
      receiveUnparsed?.(line, line.includes('"jsonrpc"'));
    };
    const read = readLines(child.stdout, onLine, this.backlog).catch((error: unknown) =>
      onClose(toError(error)),
    );
    child.on('exit', (code, signal) => {
      // Its own children may hold the output open.
      void this.end();
      const lastWords =
        stderr && Promise.race([finished(stderr).catch(ignore), sleep(LAST_WORDS_MILLISECONDS)]);
      const status = signal ?? `exit code ${code}`;
      void Promise.all([read, lastWords]).then(() =>
        onClose(new CliError('cliExited', { status })),
      );
    });
  }

  send(_: Message, text: string): Promise<void> {
    this.tree?.child.stdin.write(`${text}\n`);
    return Promise.resolve();
  }

  close(): void {
    void this.end();
  }

  /** Resolves when the process and its descendants are gone. */
  async end(patience?: number): Promise<void> {
    await this.tree?.end(patience);
  }
}

/** Unlike `readline`, this stops at the size limit and leaves U+2028 inside its line. */
async function readLines(
  stream: Readable,
  onLine: (line: string) => void,
  backlog?: Backlog,
): Promise<void> {
  const decoder = new TextDecoder();
  let parts: Buffer[] = [];
  let size = 0;
  const keep = (part: Buffer) => {
    if ((size += part.length) > MAX_MESSAGE_BYTES) throw protocolError('tooLarge');
    parts.push(part);
  };
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      keep(chunk.subarray(start, end));
      onLine(decoder.decode(Buffer.concat(parts)));
      parts = [];
      size = 0;
    }
    keep(chunk.subarray(start));
    await backlog?.();
  }
  onLine(decoder.decode(Buffer.concat(parts)));
}
