import { toError } from '../../base/errors.js';
import { parseJson, parseTypedJson, stringifyJson } from '../../base/json.js';
import { asText, isObject } from '../../base/values.js';
import { kindsOf, type Example } from '../../protocol/snapshot/format.js';
import { CliError } from '../errors.js';
import { readTextFile } from '../files.js';
import { sortKeys } from './stable.js';

const MEMBERS = ['tool', 'prompt', 'resource', 'title', 'arguments', 'varies'];
const SAMPLE = '{ "tool": "add", "arguments": { "a": 3, "b": 5 } }';

/** Such as `tool "add"`. */
export const subjectOf = (example: Example): string =>
  kindsOf(example)
    .map((kind) => `${kind} ${stringifyJson(example[kind])}`)
    .join();

/** Names an example by its request. Equal requests get equal names, however they are spelled. */
export function requestOf(example: Example): string {
  const args = stringifyJson(sortKeys(parseJson(stringifyJson(example.arguments ?? {}))));
  return args === '{}' ? subjectOf(example) : `${subjectOf(example)} with ${args}`;
}

export const exampleError = (file: string, index: number, detail: string): Error =>
  new CliError('cliBadExample', { place: `${file}, example ${index + 1}`, detail });

/** Reads and checks the author's list of calls. */
export async function readExamples(file: string): Promise<Example[]> {
  const text = await readTextFile(file);
  if (text === undefined) throw new CliError('cliUnreadable', { file, detail: 'no such file' });
  const list = parseLocated(text, file);
  if (!Array.isArray(list))
    throw new CliError('cliBadExample', {
      place: file,
      detail: `Write a list, as in [${SAMPLE}].`,
    });
  list.forEach((example, index) => {
    const fault = faultOf(example);
    if (fault) throw exampleError(file, index, fault);
  });
  checkRepeats(list as Example[], file);
  return list as Example[];
}

export function checkRepeats(examples: Example[], file: string, remark = ''): void {
  const seen = new Map<string, number>();
  examples.forEach((example, index) => {
    const request = requestOf(example);
    const twin = seen.get(request);
    if (twin)
      throw exampleError(file, index, `It repeats the request of example ${twin}${remark}.`);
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
  if (typeof varies !== 'boolean') return '"varies" must be true or false.';
  if (!isObject(args)) return '"arguments" must be an object.';
  if (kind === 'resource' && 'arguments' in example)
    return 'A resource takes no "arguments". Give its whole URI.';
  const notText = Object.keys(args).find((name) => typeof args[name] !== 'string');
  if (kind === 'prompt' && notText !== undefined)
    return `The argument ${stringifyJson(notText)} must be a string, like every argument of a prompt.`;
}

function parseLocated(text: string, file: string): unknown {
  try {
    return parseTypedJson(text);
  } catch (error) {
    if (!(error instanceof SyntaxError))
      throw new CliError('cliBadExample', { place: file, detail: toError(error).message });
    const position = firstFault(text);
    const lines = text.slice(0, position).split(/\r\n?|\n/);
    const [found] = text.slice(position, position + 2);
    throw new CliError('cliBadExample', {
      place: `${file}:${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`,
      detail: found
        ? `${stringifyJson(found)} is not valid JSON here. Check commas and quotes, and remove any comment.`
        : 'The JSON ends too early.',
    });
  }
}

/** Many of V8's messages give no position, so find the longest start that could still be JSON. */
function firstFault(text: string): number {
  let good = 0;
  for (let bad = text.length + 1; bad - good > 1;) {
    const middle = (good + bad) >> 1;
    if (couldContinue(text.slice(0, middle))) good = middle;
    else bad = middle;
  }
  return good;
}

function couldContinue(start: string): boolean {
  try {
    JSON.parse(start);
    return true;
  } catch (error) {
    return new RegExp(`^Unexpected end|at position ${start.length}\\b`).test(
      toError(error).message,
    );
  }
}
