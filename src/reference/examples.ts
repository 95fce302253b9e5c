import { asArray, asObject, asText, type JsonObject } from '../base/values.js';
import type { Example, ExampleKind } from '../protocol/snapshot/format.js';
import { EXAMPLES_KEY } from '../protocol/versions.js';
import { matchTemplate } from './uri-template.js';

/** One entry's share of a snapshot's examples. */
export const examplesOf = (
  kind: ExampleKind | 'template',
  name: string,
  examples: readonly Example[],
): Example[] =>
  examples.filter((example) =>
    kind === 'template'
      ? example.resource && matchTemplate(example.resource, name)
      : example[kind] === name,
  );

/** The examples that a server gives in an entry's `_meta`. */
export const declaredExamples = ({ _meta }: JsonObject): Example[] =>
  asArray(asObject(_meta)[EXAMPLES_KEY])
    .map(asObject)
    .map(({ title, arguments: args }) => ({ title: asText(title), arguments: asObject(args) }));
