import { asArray, asObject, asText, type JsonObject } from '../base/values.js';
import type { Example } from '../protocol/snapshot/format.js';
import { EXAMPLES_KEY } from '../protocol/versions.js';

/** The examples that a server gives in an entry's `_meta`. */
export const declaredExamples = ({ _meta }: JsonObject): Example[] =>
  asArray(asObject(_meta)[EXAMPLES_KEY])
    .map(asObject)
    .map(({ title, arguments: args }) => ({ title: asText(title), arguments: asObject(args) }));
