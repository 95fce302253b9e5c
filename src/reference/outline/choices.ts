import { stringifyJson } from '../../base/json.js';
import { asArray, asObject, asText } from '../../base/values.js';
import type { Field, Option } from '../../schema/fields/field.js';
import type { Choice } from './types.js';

const isUntitled = ({ json, label }: Option) => label === json || JSON.stringify(label) === json;

/** The descriptions of the alternatives that each stand for one value. */
function descriptionsOf(field: Field): Map<string, string> {
  const branches = [...field.all('oneOf'), ...field.all('anyOf')].flatMap(asArray).map(asObject);
  return new Map(
    branches.flatMap((branch) => {
      const values = 'const' in branch ? [branch.const] : asArray(branch.enum);
      return values.length === 1 ? [[stringifyJson(values[0]), asText(branch.description)]] : [];
    }),
  );
}

/** The listed values, without those that the type already names: null, and both booleans. */
export function choicesOf(field: Field): Choice[] {
  if (!field.options.length || field.kind === 'object') return [];
  const descriptions = descriptionsOf(field);
  const choices = field.options
    .map((option) => ({
      json: option.json,
      title: isUntitled(option) ? '' : option.label,
      description: descriptions.get(option.json) ?? '',
    }))
    .filter(({ json, title }) => json !== 'null' || title);
  const isPlainBoolean = ({ json, title, description }: Choice) =>
    /^(true|false)$/.test(json) && !title && !description;
  return choices.length === 2 && choices.every(isPlainBoolean) ? [] : choices;
}
