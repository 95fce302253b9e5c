import { asObject, isObject, type JsonObject } from '../base/values.js';
import { FormModel } from './draft/form-model.js';
import type { Slot } from './draft/slot.js';

/** The arguments with each password replaced, or left out where `replacement` is undefined. */
export function withoutSecrets(
  schema: unknown,
  args: JsonObject,
  replacement?: string,
): JsonObject {
  const model = new FormModel(schema);
  model.load(args);
  const hide = (slot: Slot | undefined, value: unknown): unknown => {
    if (!slot || slot.draft.json !== undefined) return slot?.declared.secret ? replacement : value;
    if (slot.declared.secret || slot.field.secret) return replacement;
    if (Array.isArray(value)) {
      const items = slot.items();
      return value.map((item, index) => hide(items[index], item));
    }
    if (!isObject(value)) return value;
    const slots = new Map(
      [...slot.members(), ...slot.entries()].map((member) => [member.name, member]),
    );
    return Object.fromEntries(
      Object.entries(value).map(([key, member]) => [key, hide(slots.get(key), member)]),
    );
  };
  return asObject(hide(model.root, args));
}
