import { asObject, asText, type JsonObject } from '../../base/values.js';
import { LIST_KEYS } from '../../protocol/client/lists.js';
import type { Example } from '../../protocol/snapshot/format.js';
import { examplesOf } from '../examples.js';
import { inputSchemaOf } from '../input-schema.js';
import { resourceAnnotations, toolAnnotations } from './annotations.js';
import { outlineSchema } from './parameters.js';
import { returnsOf } from './returns.js';
import type { InputOutline, Outline, OutlineKind, Parameter } from './types.js';

/** The list that a server has each kind in. */
export const LIST_OF = {
  tool: 'tools',
  prompt: 'prompts',
  resource: 'resources',
  template: 'resourceTemplates',
} as const;

/** `examples` may be all of a snapshot's: those of other entries are passed over. */
export function outlineOf(
  kind: OutlineKind,
  definition: JsonObject,
  examples: readonly Example[] = [],
): Outline {
  const outline = inputOutlineOf(kind, definition);
  const own = examplesOf(kind, outline.name, examples);
  return { ...outline, returns: returnsOf(kind, definition, own) };
}

export function inputOutlineOf(kind: OutlineKind, definition: JsonObject): InputOutline {
  const list = LIST_OF[kind];
  const name = asText(definition[LIST_KEYS[list]]);
  const title = [definition.title, asObject(definition.annotations).title, definition.name]
    .map(asText)
    .find(Boolean);
  return {
    kind,
    name,
    title: title && title !== name ? title : '',
    description: asText(definition.description),
    annotations: kind === 'tool' ? toolAnnotations(definition) : resourceAnnotations(definition),
    input: outlineSchema(inputSchemaOf({ list, definition }), 'object'),
  };
}

/** Everything inside a parameter, in reading order, alternatives included. */
export function descendantsOf(root: Parameter): Parameter[] {
  const found: Parameter[] = [];
  const visit = ({ children, alternatives }: Parameter) => {
    for (const inner of [...children, ...alternatives]) {
      found.push(inner);
      visit(inner);
    }
  };
  visit(root);
  return found;
}
