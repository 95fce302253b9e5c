import { asObject, asText } from '../../base/values.js';

/** The sentence in a refusal's body: plain text, or where OAuth, JSON-RPC and gateways put theirs. */
export function explanationIn(text: string, contentType?: string): string {
  if (contentType === 'text/html') return '';
  try {
    const { error_description, error, message, detail } = asObject(JSON.parse(text));
    const places = [error_description, asObject(error).message, message, detail, error];
    return places.map(asText).find(Boolean) ?? text;
  } catch {
    return text;
  }
}
