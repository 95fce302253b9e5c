import { abortable, childController } from '../../base/async.js';
import { asObject } from '../../base/values.js';
import { METHOD_NOT_FOUND } from '../errors.js';
import type { Elicit, ElicitRequestParams, Message } from '../types.js';
import type { Pending } from './pending.js';

/** Answers what a server asks of the client: a ping, or a question for the reader. */
export class ServerRequests {
  private readonly open = new Map<unknown, AbortController>();

  /** `elicit` takes the questions that no request claims. */
  constructor(
    private readonly signal: AbortSignal,
    private readonly elicit?: Elicit,
  ) {}

  /** `request` is the one during which the server asks. Waiting for the reader is not its silence. */
  async answer(
    { id, method = '', params }: Message,
    request?: Pending,
  ): Promise<Pick<Message, 'result' | 'error'>> {
    const elicit = request?.options.onElicit ?? this.elicit;
    if (method === 'ping') return { result: {} };
    if (method !== 'elicitation/create' || !elicit)
      return { error: { code: METHOD_NOT_FOUND, message: `This client does not offer ${method}` } };
    const control = childController(request?.signal ?? this.signal);
    this.open.set(id, control);
    const ask = async () => elicit(asObject(params) as ElicitRequestParams, control.signal);
    const asked = abortable(ask(), control.signal);
    const result = await (request?.timer.hold(asked) ?? asked).catch(() => ({ action: 'cancel' }));
    this.open.delete(id);
    control.abort();
    return { result };
  }

  cancel(id: unknown): void {
    this.open.get(id)?.abort();
  }
}
