import { asText } from '../../base/values.js';
import { assistantError } from '../errors.js';

const MAX_REPLY_CHARACTERS = 1_000_000;

/** Joins the pieces of a streamed text, up to the limit. */
export function append(text: unknown, piece: unknown): string {
  const joined = asText(text) + asText(piece);
  if (joined.length > MAX_REPLY_CHARACTERS) throw assistantError('modelTooLong');
  return joined;
}
