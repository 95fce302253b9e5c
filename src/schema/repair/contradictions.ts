import { asArray, asObject, isObject, type JsonObject } from '../../base/values.js';
import { hasType } from '../types.js';
import type { Flaws } from './flaws.js';

/** Settles keywords that are each sound, and together would refuse every value. */
export function settleContradictions(node: JsonObject, place: string, flaws: Flaws): void {
  // Where the properties are lost, there is no telling which keys are additional.
  if (flaws.lossAt(node) && !node.properties) delete node.additionalProperties;
  settleChoices(node, place, flaws);
  settleRequired(node, place, flaws);
}

function settleChoices(node: JsonObject, place: string, flaws: Flaws): void {
  const types = [node.type ?? []].flat().filter((type) => type !== 'null');
  const listed = 'const' in node ? [node.const] : asArray(node.enum);
  const values = listed.filter((value) => value !== null);
  if (!types.length || !values.length || values.some((value) => hasType(value, types))) return;
  const items = node.items ?? {};
  if (node.enum && types.includes('array') && isObject(items)) {
    items.enum ??= values;
    node.items = items;
    delete node.enum;
    flaws.note(node, 'schemaItemChoices', { place });
    settleChoices(items, `${place}/items`, flaws);
  } else {
    delete node.type;
    flaws.note(node, 'schemaChoiceType', { place });
  }
}

function settleRequired(node: JsonObject, place: string, flaws: Flaws): void {
  if (node.additionalProperties !== false || node.patternProperties || !node.required) return;
  node.required = (node.required as string[]).filter((key) => {
    const isDeclared = Object.hasOwn(asObject(node.properties), key);
    if (!isDeclared) flaws.note(node, 'schemaRequiredUnknown', { place, key });
    return isDeclared;
  });
}
