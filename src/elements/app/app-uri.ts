import { asObject, asText } from '../../base/values.js';
import type { Entry } from '../../store/catalogue.js';

/** The URI of a tool's app. Older servers use the flat key. */
export function appUriOf({ kind, definition }: Entry): string | undefined {
  const meta = asObject(definition._meta);
  const uri = asText(asObject(meta.ui).resourceUri ?? meta['ui/resourceUri']);
  return kind === 'tool' && uri.startsWith('ui://') ? uri : undefined;
}
