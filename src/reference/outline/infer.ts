import { isNumber, isObject, type JsonObject } from '../../base/values.js';

/** An object with more keys than this is a map, whose keys are data. */
const MOST_PROPERTIES = 100;
const LONGEST_EXAMPLE = 60;
const DEEPEST = 16;

const typeName = (value: unknown) => (isNumber(value) ? 'number' : typeof value);

/** A schema that the values fit. A few values cannot show what is required, so nothing is. */
export function inferSchema(values: unknown[], depth = 0): JsonObject {
  if (depth > DEEPEST) return {};
  const objects = values.filter(isObject);
  const arrays = values.filter(Array.isArray);
  const scalars = values.filter((value) => value !== null && typeName(value) !== 'object');
  const type = [
    ...new Set(scalars.map(typeName)),
    ...(objects.length ? ['object'] : []),
    ...(arrays.length ? ['array'] : []),
    ...(values.includes(null) ? ['null'] : []),
  ];
  const example = scalars.find(
    (value) =>
      typeof value !== 'boolean' && value !== '' && String(value).length <= LONGEST_EXAMPLE,
  );
  return {
    ...(type.length && { type }),
    ...(example !== undefined && { examples: [example] }),
    ...(objects.length && inferMembers(objects, depth + 1)),
    ...(arrays.length && { items: inferSchema(arrays.flat(), depth + 1) }),
  };
}

function inferMembers(objects: JsonObject[], depth: number): JsonObject {
  const members = new Map<string, unknown[]>();
  for (const [key, value] of objects.flatMap((object) => Object.entries(object))) {
    if (!members.has(key)) members.set(key, []);
    members.get(key)?.push(value);
  }
  if (members.size > MOST_PROPERTIES)
    return { additionalProperties: inferSchema([...members.values()].flat(), depth) };
  return {
    properties: Object.fromEntries(
      [...members].map(([key, values]) => [key, inferSchema(values, depth)]),
    ),
  };
}
