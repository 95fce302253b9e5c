import { stringifyJson } from '../../base/json.js';
import { asObject, asText, isObject, pointerKeys, type JsonObject } from '../../base/values.js';
import type { Example } from '../../protocol/snapshot/format.js';
import { isPointer } from '../../reference/steps.js';
import { withValueAt } from '../../schema/fields/with-value.js';

export function faultOfVariables({ argumentsFromEnv = {} }: Example): string | undefined {
  const isSound =
    isObject(argumentsFromEnv) &&
    Object.entries(argumentsFromEnv).every(
      ([pointer, name]) => pointer && isPointer(pointer) && asText(name),
    );
  return isSound
    ? undefined
    : '"argumentsFromEnv" goes from an argument’s pointer to the name of a variable, as in { "/password": "TEST_PASSWORD" }.';
}

/** An example's arguments, with what `valueOf` gives for each of its variables. */
export const withVariables = (
  example: Example,
  valueOf: (name: string) => unknown,
): JsonObject | undefined =>
  Object.entries(example.argumentsFromEnv ?? {}).reduce((args, [pointer, name]) => {
    const filled = withValueAt(asObject(args), pointerKeys(pointer), valueOf(name));
    if (isObject(filled)) return filled;
    throw new Error(`In "argumentsFromEnv", ${stringifyJson(pointer)} is no place in "arguments".`);
  }, example.arguments);
