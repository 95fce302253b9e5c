import { isObject } from '../base/values.js';
import { storeError } from '../store/errors.js';

/** Reads an attribute that holds a JSON object of texts. A mistake is an error that names it. */
export function readTextMap(attribute: string, json = '{}'): Record<string, string> | Error {
  try {
    const value: unknown = JSON.parse(json);
    if (isObject(value) && Object.values(value).every((text) => typeof text === 'string'))
      return value as Record<string, string>;
  } catch {
    // The same message serves.
  }
  return storeError('badAttribute', { attribute });
}
