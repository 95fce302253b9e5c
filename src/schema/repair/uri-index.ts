import { parseUrl, percentDecoded } from '../../base/url.js';
import { asText, pointerKeys, valueAt } from '../../base/values.js';
import type { Location } from './repair.js';

/** The base URI of a schema that has no absolute `$id`. Nothing is ever fetched from it. */
const DEFAULT_BASE = 'https://schema.invalid/';

/** A reference as the URI of a resource, which is empty if it has none, and a decoded fragment. */
function split(reference: string, base: string): [resource: string, fragment: string] {
  const [, path = '', fragment = ''] = /^([^#]*)#?(.*)/s.exec(reference) ?? [];
  const resource = path ? (parseUrl(path, base)?.href ?? '') : base;
  return [resource, percentDecoded(fragment)];
}

/** Finds the subschemas of one document by `$id`, anchor and JSON Pointer. */
export class UriIndex {
  private readonly bases = new Map<unknown, string>();
  private readonly named = new Map<string, unknown>();

  /** `locations` lists each subschema after the one that holds it. */
  constructor(locations: Iterable<Location>, ignoresRefSiblings: boolean) {
    for (const { node, parent, isExtension } of locations) {
      const outer = this.resourceOf(parent?.node);
      // Under an unknown keyword, an identifier is only data.
      const isIgnored = isExtension || (ignoresRefSiblings && parent && '$ref' in node);
      const { $id, $anchor, $dynamicAnchor } = isIgnored ? {} : node;
      // Up to draft-07, an `$id` with a fragment is an anchor.
      const [resource, fragment] = split(asText($id), outer);
      const base = (!fragment && resource) || outer;
      this.bases.set(node, base);
      if (!parent || base !== outer) this.name(`${base}#`, node);
      if (fragment) this.name(`${resource}#${fragment}`, node);
      for (const anchor of [$anchor, $dynamicAnchor])
        if (anchor) this.name(`${base}#${asText(anchor)}`, node);
    }
  }

  /** The URI of the resource that a subschema belongs to. */
  resourceOf(node: unknown): string {
    return this.bases.get(node) ?? DEFAULT_BASE;
  }

  /** The subschema that a reference in `from` names, if the document has it. */
  resolve(reference: string, from: unknown): unknown {
    const [resource, fragment] = split(reference, this.resourceOf(from));
    const target = fragment.startsWith('/')
      ? valueAt(this.named.get(`${resource}#`), pointerKeys(fragment))
      : undefined;
    return typeof target === 'boolean' || this.bases.has(target)
      ? target
      : this.named.get(`${resource}#${fragment}`);
  }

  private name(uri: string, node: unknown): void {
    if (!this.named.has(uri)) this.named.set(uri, node);
  }
}
