import { stringifyJson } from '../../base/json.js';
import { clip } from '../../base/text.js';
import {
  asArray,
  asObject,
  asText,
  isObject,
  pointerKeys,
  type JsonObject,
} from '../../base/values.js';
import type { Example } from '../../protocol/snapshot/format.js';
import { dataOf, parseSource, valueIn, type ArgumentSource } from '../../reference/steps.js';
import { documentOf } from '../../schema/document.js';
import { rootField } from '../../schema/fields/compile.js';
import { withValueAt } from '../../schema/fields/with-value.js';

const SAMPLE = '{ "/id": "create#/ticket/id" }';
const SHOWN_MEMBERS = 12;

export const sourcesOf = ({ argumentsFrom }: Example): ArgumentSource[] =>
  Object.entries(asObject(argumentsFrom)).flatMap((member) => parseSource(...member) ?? []);

/** An example's arguments with `ID#POINTER` for each taken value, which makes them the same in every run. */
export const writtenArguments = (example: Example): unknown =>
  sourcesOf(example).reduce<unknown>(
    (args, { argument, step, pointer }) =>
      withValueAt(args, pointerKeys(argument), `${step}#${pointer}`) ?? args,
    example.arguments ?? {},
  );

/** What is wrong with an example's `argumentsFrom`, given the examples before it. */
export function faultOfSources({ argumentsFrom = {} }: Example, earlier: Example[]) {
  if (!isObject(argumentsFrom)) return `"argumentsFrom" must be an object, as in ${SAMPLE}.`;
  for (const [argument, reference] of Object.entries(argumentsFrom)) {
    const member = `${stringifyJson(argument)}: ${stringifyJson(reference)}`;
    const source = parseSource(argument, reference);
    if (!source)
      return `In "argumentsFrom", ${member} must be an argument’s pointer and ID#POINTER, as in ${SAMPLE}.`;
    if (!earlier.some(({ id }) => id === source.step))
      return `In "argumentsFrom", ${member} needs an earlier example with the id ${stringifyJson(source.step)}.`;
  }
  return undefined;
}

/** An example's arguments, with those that it takes from the `results` of earlier ones, by id. */
export function takeArguments(
  example: Example,
  inputSchema: unknown,
  results: ReadonlyMap<string, JsonObject>,
): JsonObject | undefined {
  return sourcesOf(example).reduce((args, { argument, step, pointer }) => {
    const result = results.get(step) ?? {};
    const value = result.isError ? undefined : valueIn(dataOf(result), pointer);
    if (value === undefined)
      throw new Error(
        `In "argumentsFrom", ${stringifyJson(`${step}#${pointer}`)} matches nothing. ${whyNoMatch(result, pointer)}`,
      );
    const field = rootField(documentOf(inputSchema ?? true));
    const filled = withValueAt(args, pointerKeys(argument), value, field);
    if (!isObject(filled))
      throw new Error(`In "argumentsFrom", ${stringifyJson(argument)} is no place in "arguments".`);
    return filled;
  }, example.arguments);
}

/** Tells what a result has where a pointer leaves its data. */
export function whyNoMatch(result: JsonObject, pointer: string): string {
  const data = dataOf(result);
  if (result.isError) {
    const text = asText(asObject(asArray(result.content)[0]).text);
    return `The result is an error${text ? `: ${clip(text, 200)}` : '.'}`;
  }
  if (data === undefined) return 'The result has no structuredContent, and no text that is JSON.';
  let place = pointer;
  const valueThere = () => valueIn(data, place.replace(/\/\*(?=\/|$)/g, '/0'));
  while (valueThere() === undefined) place = place.slice(0, place.lastIndexOf('/'));
  const found = valueThere();
  const subject = place ? `At ${place}, the result` : 'The result';
  if (Array.isArray(found)) return `${subject} has a list of ${found.length}.`;
  if (!isObject(found)) return `${subject} has a single value.`;
  const names = Object.keys(found);
  const more = names.length > SHOWN_MEMBERS ? ', …' : '';
  return `${subject} has ${names.slice(0, SHOWN_MEMBERS).join(', ') || 'no members'}${more}.`;
}
