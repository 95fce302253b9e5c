import { stringifyJson } from '../../base/json.js';
import type { Message } from '../../protocol/types.js';
import { joinCommand, shellQuote } from '../shell.js';
import type { CallDescription } from './call.js';
import { messagesOf, questionNote } from './requests.js';

/** Sends a message and waits for its answer, since a server stops when its input ends. */
function exchange(message: Message): string[] {
  const id = message.id && (message.method === 'tools/call' ? 'call' : 'hello');
  const send = `printf '%s\\n' ${shellQuote(stringifyJson({ ...message, id }))}`;
  const target = id === 'call' ? '>&3' : '>/dev/null';
  return id ? [send, `grep -m 1 '"id": *"${id}"' ${target}`] : [send];
}

/** The call to a stdio server, from a POSIX shell. */
export function pipe(call: CallDescription): string {
  const { words = [], folder = '.' } = call.command ?? {};
  return [
    ...questionNote(call).map((line) => `# ${line}`),
    'answers=$(mktemp -u) && mkfifo -m 600 "$answers"',
    '{ {',
    ...messagesOf(call)
      .flatMap(exchange)
      .map((line) => `  ${line}`),
    `} < "$answers" | (${joinCommand(['cd', folder])} && ${joinCommand(words)}) > "$answers"; } 3>&1`,
    'rm "$answers"',
  ].join('\n');
}
