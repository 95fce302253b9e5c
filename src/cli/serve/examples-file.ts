import { readFile } from 'node:fs/promises';
import { ignore } from '../../base/async.js';
import { parseTypedJson, stringifyJson } from '../../base/json.js';
import { MASK, maskStrings } from '../../base/secrets.js';
import { PLACEHOLDER } from '../../base/secrets/placeholders.js';
import type { Example } from '../../protocol/snapshot/format.js';
import type { Credentials } from '../credentials.js';
import { readTextFile, replaceFile } from '../files.js';
import { parseExamples, requestOf } from '../record/examples.js';

const BYTE_ORDER_MARK = '\ufeff';

/** The author's examples file, to which the page adds runs. */
export class ExamplesFile {
  /** Two tabs may save at once, and each must find what the other wrote. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly file: string,
    private readonly credentials: Credentials,
  ) {}

  /** Takes an example as JSON, and resolves to a sentence on what became of it. */
  add(json: string): Promise<string> {
    const added = this.queue.then(() => this.append(json));
    this.queue = added.catch(ignore);
    return added;
  }

  private async append(json: string): Promise<string> {
    const { file } = this;
    const given = parseTypedJson(json);
    const example = maskStrings(given, this.credentials.mask) as Example;
    const old = await readTextFile(file);
    const text = old?.trim() ? old : '[]\n';
    const known = parseExamples(text, file);
    const twin = known.findIndex((each) => requestOf(each) === requestOf(example));
    if (twin >= 0) return `${file} has this call already, as example ${twin + 1}.`;

    const extended = withItem(text, example);
    parseExamples(extended, file);
    const hadMark = old !== undefined && (await readFile(file, 'utf8')).startsWith(BYTE_ORDER_MARK);
    await replaceFile(file, hadMark ? BYTE_ORDER_MARK + extended : extended);
    const saved = `Saved as example ${known.length + 1} in ${file}.`;
    const standIn = example === given ? json.includes(PLACEHOLDER) && PLACEHOLDER : MASK;
    return standIn ? `${saved} ${standIn} stands there for a secret.` : saved;
  }
}

/** The text of a JSON list with one more item, in the list's own indentation and line ends. */
function withItem(text: string, item: unknown): string {
  const head = text.slice(0, text.lastIndexOf(']')).trimEnd();
  const tail = text.slice(head.length);
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const [, indent = '  '] = /^\s*\[\s*\n([ \t]+)/.exec(text) ?? [];
  const lines = stringifyJson(item, 1)
    .split('\n')
    .map((line) => lineEnd + indent + line.replace(/^ +/, ({ length }) => indent.repeat(length)));
  const separator = head.endsWith('[') ? '' : ',';
  return head + separator + lines.join('') + (/^\s*\n\s*]/.test(tail) ? '' : lineEnd) + tail;
}
