import type { IncomingMessage, ServerResponse } from 'node:http';
import { stringifyJson } from '../json/text.js';
import { deliver, MAX_MESSAGE_BYTES } from '../protocol/body.js';
import type { Message } from '../protocol/types.js';
import type { Bridge, Stream } from './bridge.js';

export function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(reason);
}

/** The bridge as a Streamable HTTP endpoint. */
export async function serveEndpoint(
  bridge: Bridge,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (request.method === 'GET') return bridge.listen(openStream(response));
  if (request.method !== 'POST') return refuse(response, 405, 'Use GET or POST.');
  const body = await readBody(request);
  if (body === undefined) return refuse(response, 413, 'The limit for a message is 64 MiB.');
  const messages: Message[] = [];
  deliver(body, (message) => messages.push(message));
  const [message, another] = messages;
  if (!message || another) return refuse(response, 400, 'Send one JSON-RPC message.');
  if (message.method && message.id !== undefined) {
    await bridge.answer(message, openStream(response));
  } else {
    bridge.accept(message);
    response.writeHead(202);
  }
  response.end();
}

async function readBody(request: IncomingMessage): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MAX_MESSAGE_BYTES) break;
    chunks.push(chunk);
  }
  // A browser reads the refusal only once it has sent the rest.
  request.resume();
  return size > MAX_MESSAGE_BYTES ? undefined : Buffer.concat(chunks).toString();
}

function openStream(response: ServerResponse): Stream {
  const control = new AbortController();
  response.on('close', () => control.abort());
  response.writeHead(200, { 'Content-Type': 'text/event-stream' }).flushHeaders();
  return {
    signal: control.signal,
    send(message) {
      if (!response.writableEnded) response.write(`data: ${stringifyJson(message)}\n\n`);
    },
  };
}
