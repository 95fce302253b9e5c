import {
  asObject,
  asText,
  pointerKeys,
  sameJson,
  valueAt,
  type JsonObject,
} from '../../base/values.js';
import type { Location, Repair } from './repair.js';
import { UriIndex } from './uri-index.js';

const MOST_DYNAMIC_ANCHORS = 100;

const KEYWORDS = ['$ref', '$dynamicRef', '$recursiveRef'];

/** The target of each subschema that has a reference. One that leads nowhere is noted as a loss. */
export function resolveReferences(
  { root, locations, flaws }: Repair,
  ignoresRefSiblings: boolean,
): Map<unknown, unknown> {
  const targets = new Map<unknown, unknown>();
  const all = [...locations.values()];
  const referring = all.filter(({ node }) => KEYWORDS.some((keyword) => keyword in node));
  if (!referring.length) return targets;
  const index = new UriIndex(all, ignoresRefSiblings);
  const byName = definitionsByName(all);
  const anchored = all.map(({ node }) => node).filter((node) => anchorOf(node));

  /** The outermost subschema with the same anchor. Undefined where that depends on the path taken. */
  function dynamicTarget(ref: string, declared: unknown): unknown {
    const anchor = anchorOf(asObject(declared));
    if (!anchor || !ref.endsWith(anchor)) return declared;
    if (anchored.length > MOST_DYNAMIC_ANCHORS) return undefined;
    const rivals = anchored.filter((node) => anchorOf(node) === anchor);
    return rivals.length > 1
      ? rivals.find((node) => index.resourceOf(node) === index.resourceOf(root))
      : declared;
  }

  function intendedTarget(ref: string, from: Location): Location | undefined {
    if (!ref.startsWith('#/')) return undefined;
    const keys = pointerKeys(ref);
    // Spring AI makes each parameter's schema alone, so its references start at the parameter.
    for (let outer: Location | undefined = from; outer; outer = outer.parent) {
      const target = locations.get(valueAt(outer.node, keys));
      if (target) return target;
    }
    return locations.get(byName.get(keys.at(-1) ?? ''));
  }

  for (const location of referring) {
    const { node } = location;
    const keyword = KEYWORDS.find((name) => name in node) ?? '';
    const ref = asText(node[keyword]);
    const declared = index.resolve(ref, node);
    const intended = declared === undefined ? intendedTarget(ref, location) : undefined;
    if (declared !== undefined) {
      const target = keyword === '$ref' ? declared : dynamicTarget(ref, declared);
      if (target === undefined) flaws.lose(node, 'schemaTooComplex');
      else targets.set(node, target);
    } else if (intended) {
      targets.set(node, intended.node);
      flaws.note(node, 'schemaRefMoved', { ref, place: intended.place });
    } else {
      flaws.lose(node, 'schemaRef', { ref });
    }
  }
  return targets;
}

/** The fragment by which a `$dynamicRef` or a `$recursiveRef` can be diverted to this subschema. */
const anchorOf = ({ $dynamicAnchor, $recursiveAnchor }: JsonObject) =>
  $dynamicAnchor || $recursiveAnchor === true ? `#${asText($dynamicAnchor)}` : '';

/** The members of every `$defs` and `definitions`. A name with two meanings has none. */
function definitionsByName(locations: Location[]): Map<string, unknown> {
  const byName = new Map<string, unknown>();
  for (const { node } of locations) {
    const definitions = { ...asObject(node.definitions), ...asObject(node.$defs) };
    for (const [name, definition] of Object.entries(definitions)) {
      const isClear = !byName.has(name) || sameJson(byName.get(name), definition);
      byName.set(name, isClear ? definition : undefined);
    }
  }
  return byName;
}
