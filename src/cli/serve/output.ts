import type { Readable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import { trim } from '../../base/arrays.js';
import { oncePerFrame } from '../../base/async.js';
import { isDistinctive, Secrets } from '../../base/secrets.js';
import { clip } from '../../base/text.js';
import { mergeLines, OUTPUT_LIMITS, type OutputLine } from '../../protocol/serve/messages.js';
import type { Credentials } from '../credentials.js';
import type { Activity } from './activity.js';

const LONGEST_SHOWN = 10_000;
// Far more is masked than shown, so that the cut leaves no half of a secret in sight.
const LONGEST_READ = 4 * LONGEST_SHOWN;

/** What the server has written besides MCP, as lines that a page may show. */
export class Output {
  lines: OutputLine[] = [];
  /** As they were written. They are cleaned in batches, so a flood costs only what is kept of it. */
  private readonly pending = new Map<number, OutputLine>();
  private lastId = Date.now() * 1000;
  /** The lines with a higher id are those of the latest process. */
  processStart = this.lastId;
  /** The lines of a secret that has several, such as a private key. */
  private readonly secretLines = new Secrets();
  private readonly publishSoon = oncePerFrame(() => this.publish());

  constructor(
    private readonly credentials: Credentials,
    private readonly activity: Activity,
    private readonly onLines: (lines: OutputLine[]) => void,
  ) {
    for (const { candidate } of credentials.all) {
      const lines = candidate.value.split('\n');
      if (lines.length > 1)
        for (const line of lines.filter(isDistinctive)) this.secretLines.add(line);
    }
  }

  add(kind: OutputLine['kind'], text: string): void {
    this.put(this.newLine(kind), text);
  }

  /** Takes a process's stderr. A line shows before it is complete, as in a terminal. */
  read(stream: Readable): void {
    this.processStart = this.lastId;
    const decoder = new TextDecoder();
    let open: OutputLine | undefined;
    stream.on('data', (chunk: Buffer) => {
      const { calls } = this.activity;
      const pieces = decoder.decode(chunk, { stream: true }).split('\n');
      for (const [index, piece] of pieces.entries()) {
        const isEnded = index < pieces.length - 1;
        if (!piece && !isEnded) return;
        open ??= this.newLine('output', calls);
        this.put(open, open.text + piece);
        if (isEnded) open = undefined;
      }
    });
  }

  private newLine(kind: OutputLine['kind'], calls = this.activity.calls): OutputLine {
    return { id: ++this.lastId, kind, text: '', calls, size: 0 };
  }

  private put(line: OutputLine, text: string): void {
    // A progress bar draws its line again after each carriage return.
    const start = text.trimEnd().lastIndexOf('\r') + 1;
    line.text = text.slice(start, start + LONGEST_READ);
    this.pending.set(line.id, line);
    this.pending.delete(line.id - OUTPUT_LIMITS.count);
    this.publishSoon();
  }

  private publish(): void {
    const batch = [...this.pending.values()].map((line) => {
      const text = this.clean(line.text);
      return { ...line, text, size: text.length };
    });
    this.pending.clear();
    trim(batch, OUTPUT_LIMITS);
    this.lines = mergeLines(this.lines, batch);
    this.onLines(batch);
  }

  private clean(raw: string): string {
    const plain = stripVTControlCharacters(raw).replace(/[^\P{Cc}\n\t]/gu, '');
    const masked = this.activity.secrets.redact(this.credentials.maskText(plain));
    return clip(this.secretLines.redact(masked), LONGEST_SHOWN);
  }
}
