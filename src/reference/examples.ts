import type { Example, ExampleKind } from '../protocol/snapshot/format.js';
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
