import { asArray, asObject, asText, type JsonObject } from '../base/values.js';
import type { ListName } from '../protocol/client/lists.js';

const schemas = new WeakMap<JsonObject, JsonObject>();

/** What an entry takes, as JSON Schema, so that prompts and templates can be treated as tools are. */
export function inputSchemaOf(entry: { list: ListName; definition: JsonObject }): unknown {
  const { list, definition } = entry;
  if (list === 'tools') return definition.inputSchema;
  let schema = schemas.get(definition);
  if (schema) return schema;
  const parameters =
    list === 'resourceTemplates'
      ? templateVariables(asText(definition.uriTemplate))
      : asArray(definition.arguments).map(asObject);
  const property = ({ title, description, isList }: JsonObject) =>
    isList ? { type: 'array', items: { type: 'string' } } : { type: 'string', title, description };
  schema = {
    type: 'object',
    properties: Object.fromEntries(
      parameters.map((parameter) => [asText(parameter.name), property(parameter)]),
    ),
    required: parameters
      .filter(({ required }) => required)
      .map((parameter) => asText(parameter.name)),
  };
  schemas.set(definition, schema);
  return schema;
}

/** The variables of an RFC 6570 template. Those of a query, a fragment or a parameter are optional. */
export const templateVariables = (template: string): JsonObject[] =>
  [...template.matchAll(/\{([+#./;?&]?)([^{}]+)\}/g)].flatMap(([, operator = '', list = '']) =>
    list.split(',').map((variable) => ({
      name: variable.replace(/[:*].*/, ''),
      required: !/[#;?&]/.test(operator),
      isList: variable.endsWith('*') && /[#./;?&]/.test(operator),
    })),
  );
