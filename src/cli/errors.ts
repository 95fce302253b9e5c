import { hasCode, toError } from '../base/errors.js';
import { fill, type Params } from '../base/text.js';

const MESSAGES = {
  cliUsage: '{detail}\nRun “mcp-playground help” for the options.',
  cliNotFound:
    'There is no command “{command}”. Give a command and each of its arguments as separate words, or a URL that starts with http:// or https://.',
  cliCannotStart: 'Could not start “{command}”: {detail}',
  cliExited: 'The server’s process ended ({status}).',
  cliUnauthorized:
    'The server wants a credential, or refused the one given. Pass it as --header "Authorization: Bearer …".',
  cliPortInUse: 'Port {port} is in use. Give another one, or leave out --port.',
  cliStopped: 'It was stopped before it answered.',
  cliNothingToWatch: 'There is no {path} to watch.',
  cliUnreadable: 'Could not read {file}: {detail}',
  cliUnwritable: 'Could not write {file}: {detail}',
  cliNotUtf8: '{file} is not UTF-8 text. Save it as UTF-8.',
  cliBadExample: '{place}: {detail}',
  cliAsksReader: 'The server asks the reader a question, which a snapshot cannot replay.',
  cliDoubts:
    'Nothing was written, because these may be secrets:\n{places}\nWith --secret a value is masked wherever it stands, and with --public it is written as it is.',
  cliUnknownSecret:
    '--secret {name} names no variable, header, query parameter, option, argument or member of a result.',
  cliVaryingPages:
    'Results in {file} vary, so pages made from them never match. Run “record” with that file, and give “docs” the --snapshot.',
  cliRestless: 'The server’s lists kept changing while they were read.',
  cliNotOurs: '{file} exists and is not a snapshot. Remove it, or name another file with --out.',
  cliWouldLoseExamples:
    '{file} holds examples, which this run would drop. Pass --examples, or remove the file.',
  cliNothingToCheck: 'There is no {file} to check. Record it first, without --check.',
  cliPartialList:
    '{file} has a "nextCursor", so it holds only one page of the server’s tools. Give “docs” the server itself, or a snapshot from “record”. To publish just these tools, remove that member.',
  cliForeignFiles:
    'Nothing was written, because pages would replace files in {folder} that this command did not write:\n{files}\nMove them, or give the reference a folder of its own with --out.',
  cliBadManifest:
    '{file} is damaged, so it is not known which files were generated. Restore it, or remove it along with the generated pages.',
  cliManifestTooNew: '{file} has format version {version}. Update mcp-playground-element.',
};

/** A failure of the command line itself. It never reaches a page, so it has no key in `strings`. */
export class CliError extends Error {
  constructor(
    readonly code: keyof typeof MESSAGES,
    params?: Params,
  ) {
    super(fill(MESSAGES[code], params).trim());
  }
}

export const usage = (detail: string): CliError => new CliError('cliUsage', { detail });

/** An error's message for the terminal, where signing in is done with an option. */
export const explain = (error: unknown): string =>
  (hasCode(error, 'unauthorized') ? new CliError('cliUnauthorized') : toError(error)).message;

/** The code of a system error, such as `ENOENT`. */
export const systemCode = (error: unknown): string | undefined =>
  (error as NodeJS.ErrnoException).code;
