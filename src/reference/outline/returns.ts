import { tryParse } from '../../base/attempt.js';
import { stringifyJson } from '../../base/json.js';
import { clip } from '../../base/text.js';
import { asArray, asObject, asText, isObject, type JsonObject } from '../../base/values.js';
import type { Example } from '../../protocol/snapshot/format.js';
import { inferSchema } from './infer.js';
import { outlineSchema } from './parameters.js';
import type { Phrase } from './phrase.js';
import type { OutlineKind, RecordedAnswer, Returns } from './types.js';

const LONGEST_ANSWER = 2000;

/** What a result holds, whether it is a tool's, a prompt's or a resource's. */
const blocksOf = ({ content, messages, contents }: JsonObject): JsonObject[] =>
  [
    ...asArray(content),
    ...asArray(messages).map((message) => asObject(message).content),
    ...asArray(contents),
  ].map((block) => asObject(asObject(block).resource ?? block));

const textsOf = (result: JsonObject) =>
  blocksOf(result)
    .map(({ text }) => asText(text))
    .filter(Boolean);

/** A result's structured content, or else its one text where that is a JSON object or array. */
function wholeJsonOf(result: JsonObject): unknown {
  if (result.structuredContent != null) return result.structuredContent;
  const [text = '', another] = textsOf(result);
  return !another && /^\s*[[{]/.test(text) ? tryParse(text) : undefined;
}

function answerOf(example: Example, kind: OutlineKind): RecordedAnswer {
  const { title = '', arguments: args = {}, resource = '', result = {} } = example;
  const isJson = result.structuredContent != null;
  const text = isJson ? stringifyJson(result.structuredContent, 2) : textsOf(result).join('\n\n');
  return {
    title,
    request: kind === 'template' ? resource : Object.keys(args).length ? stringifyJson(args) : '',
    text: clip(text, LONGEST_ANSWER),
    isJson: isJson || wholeJsonOf(result) !== undefined,
  };
}

function mediaNotes(results: JsonObject[]): Phrase[] {
  const media = results.flatMap(blocksOf).filter(({ text }) => text === undefined);
  const types = new Set(media.map(({ mimeType, type }) => asText(mimeType) || asText(type)));
  types.delete('');
  return types.size ? [{ key: 'returnsMedia', params: { types: [...types].join(', ') } }] : [];
}

function declaredNotes(kind: OutlineKind, { mimeType }: JsonObject): Phrase[] {
  if (kind === 'prompt') return [{ key: 'returnsMessages' }];
  return kind !== 'tool' && asText(mimeType)
    ? [{ key: 'returnsContent', params: { type: asText(mimeType) } }]
    : [];
}

export function returnsOf(kind: OutlineKind, definition: JsonObject, recorded: Example[]): Returns {
  const successes = recorded.filter(({ result }) => result && !result.isError);
  const results = successes.map(({ result }) => asObject(result));
  const notes = [...declaredNotes(kind, definition), ...mediaNotes(results)];
  const examples = successes.map((example) => answerOf(example, kind)).filter(({ text }) => text);
  if (kind === 'tool' && isObject(definition.outputSchema))
    return { notes, shape: outlineSchema(definition.outputSchema), examples };
  const data =
    kind === 'prompt' ? [] : results.map(wholeJsonOf).filter((value) => value !== undefined);
  if (data.length) {
    const isStructured = results.some(({ structuredContent }) => structuredContent != null);
    notes.push({ key: isStructured ? 'returnsInferred' : 'returnsInferredText' });
    return { notes, shape: outlineSchema(inferSchema(data)), examples };
  }
  if (!notes.length) notes.push({ key: examples.length ? 'returnsText' : 'returnsUnknown' });
  return { notes, examples };
}
