import { asArray, asObject, asText, type JsonObject } from '../base/values.js';
import type { Entry } from './catalogue.js';
import { templateVariables } from './uri-template.js';

const schemas = new WeakMap<JsonObject, JsonObject>();

/** What an entry takes, as JSON Schema, so that prompts and templates can use the tools' form. */
export function inputSchemaOf({ list, definition, name }: Entry): unknown {
  if (list === 'tools') return definition.inputSchema;
  let schema = schemas.get(definition);
  if (schema) return schema;
  const parameters =
    list === 'resourceTemplates'
      ? templateVariables(name)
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
