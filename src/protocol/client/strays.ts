import type { McpError } from '../../base/errors.js';
import { asText } from '../../base/values.js';
import { protocolError } from '../errors.js';
import type { Message } from '../types.js';

const PARSE_ERROR = -32700;
const VERSION = String.raw`"jsonrpc"\s*:\s*"2\.0"`;
const ID = String.raw`"id"\s*:\s*(\d+)`;
// Only at either end of the text is an `id` surely the message's own.
const LEADING_ID = new RegExp(String.raw`^\s*\{\s*(?:${VERSION}\s*,\s*)?${ID}\s*,\s*"(?!method)`);
const TRAILING_ID = new RegExp(String.raw`${ID}\s*(?:,\s*${VERSION}\s*)?\}\s*$`);

/** The id of the request that a text answers, where that is plain though the text is no JSON. */
export function answeredId(text: string): number | undefined {
  if (!/"(result|error)"\s*:/.test(text)) return undefined;
  const [, id] = LEADING_ID.exec(text.slice(0, 200)) ?? TRAILING_ID.exec(text.slice(-200)) ?? [];
  return id ? +id : undefined;
}

/** What began like JSON was probably the answer. Other noise leaves the server silent. */
export const silenceError = (seconds: number, stray?: McpError): McpError =>
  stray && /^[[{]/.test(asText(stray.params.detail))
    ? stray
    : protocolError('timeout', { seconds });

/** On a shared channel, tells whether an answer that names no request must be meant for one. */
export class NotificationWatch {
  private firstIdAfter = 0;

  /** Simple servers answer a notification too, with an error that has no id. */
  notified(nextId: number): void {
    this.firstIdAfter = nextId;
  }

  /** Once a later request is answered, so is the notification, if it ever will be. */
  answered(id: number): void {
    if (id >= this.firstIdAfter) this.firstIdAfter = 0;
  }

  mayExplain({ error }: Message): boolean {
    return this.firstIdAfter > 0 && error?.code !== PARSE_ERROR;
  }
}
