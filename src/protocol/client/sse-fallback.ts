import { detailsOf, hasCode } from '../../base/errors.js';
import { HttpSse } from '../transports/http-sse.js';
import type { HttpEndpoint } from '../transports/http.js';
import { Rpc, type RpcOptions } from './rpc.js';
import { within } from './within.js';

// The endpoint event comes first, so a stream without it is some other stream.
const ENDPOINT_EVENT_SECONDS = 5;

/** Tries the HTTP+SSE transport where Streamable HTTP has met a `refusal`. */
export async function openHttpSse(
  endpoint: HttpEndpoint,
  options: RpcOptions & { timeout?: number },
  refusal: unknown,
  signal: AbortSignal,
): Promise<Rpc | undefined> {
  const transport = new HttpSse(endpoint);
  const rpc = new Rpc(transport, options, endpoint.secrets);
  try {
    await within(
      Math.min(options.timeout || Infinity, ENDPOINT_EVENT_SECONDS),
      rpc.start(),
      signal,
    );
    return rpc;
  } catch (error) {
    rpc.close();
    if (hasCode(error, 'unauthorized', 'redirected', 'closed')) throw error;
    const { status = 0, rpc: answer } = detailsOf(refusal);
    if (hasCode(error, 'timeout') && status >= 404 && !answer) throw transport.silence();
    return undefined;
  }
}
