import { installError } from './errors.js';

const PIECE =
  /(?<space>[ \t\r\n\u00a0]+)|'(?<single>[^']*)'|"(?<double>(?:[^"\\]|\\[^])*)"|\\(?<escaped>\r?\n|[^a-z\d])|(?<plain>[^ \t\r\n\u00a0'"\\|&;<>()`]+)|(?<other>[^])/gi;

/** Splits a command line as a POSIX shell does, and expands nothing. */
export function splitCommand(line: string): string[] {
  const words: string[] = [];
  let isInWord = false;
  for (const { groups = {} } of line.matchAll(PIECE)) {
    const { space, single, double, escaped, plain, other } = groups;
    if (other === '"' || other === "'") throw installError('installOpenQuote', { quote: other });
    // A shell would drop it, which is never what `C:\tools` means.
    if (other === '\\') throw installError('installBackslash');
    if (other || (!isInWord && plain?.startsWith('#')))
      throw installError('installNeedsShell', { character: other ?? '#' });
    if (escaped?.endsWith('\n')) continue;
    const text = single ?? escaped ?? plain ?? double?.replace(/\\(?:\r?\n|([$`"\\]))/g, '$1');
    if (!space) words.push((isInWord ? words.pop() : '') + (text ?? ''));
    isInWord = !space;
  }
  return words;
}
