import { asArray, asObject, pointerTo, valueAt, type JsonObject } from '../../base/values.js';
import type { Context } from './context.js';
import type { Outcome } from './outcome.js';
import { checkSize } from './scalars.js';

export function checkObject(
  node: JsonObject,
  object: JsonObject,
  outcome: Outcome,
  context: Context,
): void {
  // A script may pass undefined, which JSON leaves out.
  const keys = Object.keys(object).filter((key) => object[key] !== undefined);
  const patterns = Object.entries(asObject(node.patternProperties));
  context.spend((keys.length + 1) * (patterns.length + 1));

  // A rule that was not applied might have covered any key.
  const unevaluated = outcome.unchecked ? undefined : node.unevaluatedProperties;

  const require = (names: unknown[], other?: string) => {
    context.spend(names.length);
    for (const name of names.map(String)) {
      if (valueAt(object, [name]) !== undefined) continue;
      const pointer = pointerTo('', name);
      if (other === undefined) outcome.fail('required', { pointer });
      else outcome.fail('requiredWith', { pointer, params: { other } });
    }
  };

  const checkDependents = (key: string) => {
    for (const rules of [node.dependentRequired, node.dependentSchemas, node.dependencies]) {
      const rule = rules && valueAt(rules, [key]);
      if (Array.isArray(rule)) require(rule, key);
      else if (rule !== undefined) outcome.merge(context.evaluate(rule, object));
    }
  };

  const checkName = (key: string) => {
    const { failures, unchecked } = context.evaluate(node.propertyNames, key);
    const [cause] = failures;
    outcome.unchecked ??= unchecked;
    if (cause) outcome.fail('badKey', { pointer: pointerTo('', key), params: { key }, cause });
  };

  const schemasFor = (key: string): unknown[] => {
    const declared = valueAt(node.properties, [key]);
    const schemas: unknown[] = declared === undefined ? [] : [declared];
    for (const [pattern, schema] of patterns) {
      const fits = context.patterns.test(pattern, key, outcome);
      // Where the pattern cannot be tested, neither its schema nor the one for other keys applies.
      if (fits !== false) schemas.push(fits ? schema : true);
    }
    if (schemas.length) return schemas;
    const other = node.additionalProperties ?? (outcome.evaluated?.has(key) || unevaluated);
    return other === undefined ? [] : [other];
  };

  require(asArray(node.required));
  checkSize(node, 'Properties', keys.length, outcome);
  keys.forEach(checkDependents);
  for (const key of keys) {
    if (outcome.full) return;
    if (node.propertyNames !== undefined) checkName(key);
    for (const schema of schemasFor(key))
      outcome.mergeMember(key, context.evaluate(schema, object[key]));
  }
}
