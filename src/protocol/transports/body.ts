import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { duePause, ignore } from '../../base/async.js';
import { hasCode } from '../../base/errors.js';
import { parseJson } from '../../base/json.js';
import { isContainer, isObject } from '../../base/values.js';
import { protocolError } from '../errors.js';
import type { Inbox, Message, Receive } from '../types.js';

export const MAX_MESSAGE_BYTES = 64 * 2 ** 20;

const PIECE_BYTES = 2 ** 16;

export const isEventStream = (response: Response): boolean =>
  /^text\/event-stream/i.test(response.headers.get('content-type') ?? '');

/** Hands on the messages in a JSON text, and tells whether it held any. */
export function deliver(text: string, receive: Receive): boolean {
  let parsed;
  void duePause(); // Starts the clock, so that what follows a long parse waits for the next task.
  try {
    parsed = parseJson(text);
  } catch (error) {
    if (error instanceof RangeError) throw protocolError('tooDeep');
    return false;
  }
  // 2025-03-26 allows batches.
  const messages = [parsed].flat().filter(isMessage);
  for (const message of messages) receive(message, text.length / messages.length);
  return messages.length > 0;
}

const isMessage = (value: unknown): value is Message =>
  isObject(value) &&
  !isContainer(value.id) &&
  (value.method ? typeof value.method === 'string' : 'result' in value || isObject(value.error));

async function readChunks(response: Response, take: (text: string, bytes: number) => void) {
  const reader = response.body?.getReader();
  const decoder = new TextDecoder();
  try {
    while (reader) {
      const { value } = await reader.read().catch(() => {
        throw protocolError('noAnswer');
      });
      if (!value) return;
      // Buffered chunks arrive with no gap between them, so a flood would hold the page.
      for (let start = 0; start < value.length; start += PIECE_BYTES) {
        const piece = value.subarray(start, start + PIECE_BYTES);
        take(decoder.decode(piece, { stream: true }), piece.length);
        await duePause();
      }
    }
  } finally {
    void reader?.cancel().catch(ignore);
  }
}

/** The whole body, up to the size limit. `onCut` takes what came of one that broke off. */
export async function readText(
  response: Response,
  onActivity?: () => void,
  onCut?: (text: string) => void,
): Promise<string> {
  let text = '';
  let size = 0;
  await readChunks(response, (chunk, bytes) => {
    if ((size += bytes) > MAX_MESSAGE_BYTES) throw protocolError('tooLarge');
    text += chunk;
    onActivity?.();
  }).catch((error: unknown) => {
    if (text && hasCode(error, 'noAnswer')) onCut?.(text);
    throw error;
  });
  return text;
}

/** Hands on what an event holds, and tells whether that was a message. */
export function deliverEvent(
  { event = 'message', data }: EventSourceMessage,
  { receive, receiveUnparsed }: Inbox,
  isCut: boolean,
): boolean {
  if (event === 'message' && deliver(data, receive)) return true;
  if (data.trim() && event !== 'ping')
    receiveUnparsed?.(data, !isCut && (event === 'message' || event === 'error'));
  return false;
}

export interface EventReader {
  /** Returns false for an event that held no message. `isCut` where the stream broke within it. */
  onEvent: (event: EventSourceMessage, isCut: boolean) => unknown;
  /** Also takes a last event that no blank line follows. It comes without its id. */
  keepsTail?: boolean;
  onRetry?: (milliseconds: number) => void;
  onActivity?: () => void;
}

/** Reads server-sent events until the stream ends. The size limit holds for each event. */
export async function readEvents(response: Response, reader: EventReader): Promise<void> {
  let size = 0;
  let keptAlive = false;
  let ending: 'clean' | 'cut' | undefined;
  const parser = createParser({
    onEvent(event) {
      if (event.data.length > MAX_MESSAGE_BYTES) throw protocolError('tooLarge');
      size = 0;
      if (reader.onEvent(ending ? { ...event, id: undefined } : event, ending === 'cut') === false)
        keptAlive = true;
      else reader.onActivity?.();
    },
    onComment: () => (keptAlive = true),
    onRetry: reader.onRetry,
  });
  const flush = (how: typeof ending) => {
    ending = how;
    if (reader.keepsTail) parser.feed('\n\n');
  };
  await readChunks(response, (chunk, bytes) => {
    size += bytes;
    keptAlive = false;
    parser.feed(chunk);
    if (size > MAX_MESSAGE_BYTES) throw protocolError('tooLarge');
    // A keep-alive shows that the connection lives, not that the work goes on.
    if (!keptAlive) reader.onActivity?.();
  }).catch((error: unknown) => {
    if (hasCode(error, 'noAnswer')) flush('cut');
    throw error;
  });
  flush('clean');
}
