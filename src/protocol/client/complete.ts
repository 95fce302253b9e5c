import { asArray, asObject, asText, type JsonObject } from '../../base/values.js';
import type { RequestOptions } from '../types.js';
import type { BaseClient } from './base-client.js';

/** Suggestions for an argument of a prompt or a resource template. */
export async function complete(
  client: BaseClient,
  params: JsonObject,
  options?: RequestOptions,
): Promise<string[]> {
  const { completion } = await client.request('completion/complete', params, options);
  return asArray(asObject(completion).values).map(asText);
}
