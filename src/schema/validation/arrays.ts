import { asArray, type JsonObject } from '../../base/values.js';
import type { Context } from './context.js';
import type { Outcome } from './outcome.js';
import { checkSize } from './scalars.js';

export function checkArray(
  node: JsonObject,
  items: unknown[],
  outcome: Outcome,
  context: Context,
): void {
  checkSize(node, 'Items', items.length, outcome);
  if (node.uniqueItems === true && context.keys.setOf(items).size < items.length)
    outcome.fail('uniqueItems');
  if (node.contains !== undefined) checkContains(node, items, outcome, context);
  const leading = asArray(node.prefixItems ?? node.items);
  const rest = Array.isArray(node.items) ? node.additionalItems : node.items;
  // A rule that was not applied might have covered any item.
  const unevaluated = outcome.unchecked ? undefined : node.unevaluatedItems;
  const end = (rest ?? unevaluated) === undefined ? leading.length : Infinity;
  for (let index = 0; index < Math.min(end, items.length) && !outcome.full; index++) {
    const schema = leading[index] ?? rest ?? (outcome.evaluated?.has(index) || unevaluated);
    outcome.mergeMember(index, context.evaluate(schema, items[index]));
  }
}

function checkContains(
  node: JsonObject,
  items: unknown[],
  outcome: Outcome,
  context: Context,
): void {
  let possible = 0;
  let certain = 0;
  items.forEach((item, index) => {
    const result = context.evaluate(node.contains, item);
    if (!result.valid) return;
    outcome.mergeMember(index, result);
    possible++;
    if (result.surelyValid) certain++;
  });
  if (possible < Number(node.minContains ?? 1))
    outcome.fail('mismatch', {
      params: { keyword: node.minContains ? 'minContains' : 'contains' },
    });
  if (certain > Number(node.maxContains))
    outcome.fail('mismatch', { params: { keyword: 'maxContains' } });
}
