import { addArguments } from '../../base/secrets.js';
import { isObject } from '../../base/values.js';
import type { MaskTyped } from '../types.js';

/** Members of params or of an answer that hold what the reader typed. */
const TYPED = ['arguments', 'inputResponses', 'content'];

export const maskTyped: MaskTyped = (body, secrets, schema) => {
  const shown = { ...body };
  for (const key of TYPED)
    if (isObject(body[key])) shown[key] = addArguments(secrets, schema, body[key]);
  return shown;
};
