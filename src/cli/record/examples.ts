import { findJsonFault } from '../../base/json-syntax.js';
import { parseJson, parseTypedJson, stringifyJson } from '../../base/json.js';
import { fill } from '../../base/text.js';
import { asArray, asText, isObject } from '../../base/values.js';
import { schemaStrings } from '../../locales/en/schema.js';
import { kindsOf, type Example } from '../../protocol/snapshot/format.js';
import { isPointer } from '../../reference/steps.js';
import { CliError } from '../errors.js';
import { readRequiredFile } from '../files.js';
import { faultOfVariables } from './arguments-from-env.js';
import { faultOfSources, writtenArguments } from './arguments-from.js';
import { sortKeys } from './stable.js';

const MEMBERS = [
  'tool',
  'prompt',
  'resource',
  'id',
  'title',
  'arguments',
  'argumentsFrom',
  'argumentsFromEnv',
  'varies',
];
const SAMPLE = '{ "tool": "add", "arguments": { "a": 3, "b": 5 } }';

/** Such as `tool "add"`. */
export const subjectOf = (example: Example): string =>
  kindsOf(example)
    .map((kind) => `${kind} ${stringifyJson(example[kind])}`)
    .join();

/** Names an example by its request. Equal requests get equal names, however they are spelled. */
export function requestOf(example: Example): string {
  const args = stringifyJson(sortKeys(parseJson(stringifyJson(writtenArguments(example)))));
  return args === '{}' ? subjectOf(example) : `${subjectOf(example)} with ${args}`;
}

export const exampleError = (file: string, index: number, detail: string): Error =>
  new CliError('cliBadExample', { place: `${file}, example ${index + 1}`, detail });

/** Reads and checks the author's list of calls, if there is one. */
export const readExamples = async (file?: string): Promise<Example[]> =>
  file === undefined ? [] : parseExamples(await readRequiredFile(file), file);

export function parseExamples(text: string, file: string): Example[] {
  const list = parseLocated(text, file);
  if (!Array.isArray(list))
    throw new CliError('cliBadExample', {
      place: file,
      detail: `Write a list, as in [${SAMPLE}].`,
    });
  list.forEach((example, index) => {
    const earlier = list.slice(0, index) as Example[];
    const fault =
      faultOf(example) ??
      faultOfVariables(example as Example) ??
      faultOfId(example as Example, earlier) ??
      faultOfSources(example as Example, earlier);
    if (fault) throw exampleError(file, index, fault);
  });
  checkRepeats(list as Example[], file);
  return list as Example[];
}

/** Only a step of a sequence may repeat a request, to see what the steps between have changed. */
export function checkRepeats(examples: Example[], file: string, remark = ''): void {
  const seen = new Map<string, number>();
  examples.forEach((example, index) => {
    const request = requestOf(example);
    const twin = seen.get(request);
    if (twin && !example.id && !example.argumentsFrom)
      throw exampleError(
        file,
        index,
        `It repeats the request of example ${twin}${remark}. If it is a later step, give it an "id".`,
      );
    seen.set(request, index + 1);
  });
}

function faultOf(example: unknown): string | undefined {
  if (!isObject(example)) return `Write an object, as in ${SAMPLE}.`;
  const unknown = Object.keys(example).find((key) => !MEMBERS.includes(key));
  if (unknown !== undefined)
    return `${stringifyJson(unknown)} is not a member of an example. These are: ${MEMBERS.join(', ')}.`;
  const [kind, another] = kindsOf(example);
  const { title = '', arguments: args = {}, varies = false } = example;
  if (!kind || another) return 'Give exactly one of "tool", "prompt" and "resource".';
  if (!asText(example[kind])) return `"${kind}" must be a string that is not empty.`;
  if (typeof title !== 'string') return '"title" must be a string.';
  if (typeof varies !== 'boolean' && !Array.isArray(varies))
    return '"varies" must be true, false or a list of pointers, as in ["/id", "/items/*/created"].';
  const notPointer = asArray(varies).find((pointer) => !isPointer(pointer));
  if (notPointer !== undefined)
    return `In "varies", ${stringifyJson(notPointer)} must be a pointer, as in "/id" or "/items/*/created".`;
  if (!isObject(args)) return '"arguments" must be an object.';
  if (kind === 'resource' && Object.keys(example).some((key) => key.startsWith('arguments')))
    return 'A resource takes no "arguments" or "argumentsFrom". Give its whole URI.';
  const notText = Object.keys(args).find((name) => typeof args[name] !== 'string');
  if (kind === 'prompt' && notText !== undefined)
    return `The argument ${stringifyJson(notText)} must be a string, like every argument of a prompt.`;
}

function faultOfId({ id }: Example, earlier: Example[]): string | undefined {
  if (id === undefined) return undefined;
  if (!/^[^#]+$/.test(asText(id))) return '"id" must be a string that is not empty, with no "#".';
  const twin = earlier.findIndex((each) => each.id === id);
  if (twin >= 0) return `Example ${twin + 1} has the id ${stringifyJson(id)} already.`;
}

function parseLocated(text: string, file: string): unknown {
  const fault = findJsonFault(text);
  if (!fault) return parseTypedJson(text.trim());
  throw new CliError('cliBadExample', {
    place: `${file}:${fault.line}:${fault.column}`,
    detail: fill(schemaStrings[fault.code], { text: fault.text }),
  });
}
