import { stringifyJson } from '../../../base/json.js';
import { MASK, withoutSecrets } from '../../../base/secrets.js';
import { clip } from '../../../base/text.js';
import { protocolStrings } from '../../../locales/en/protocol.js';
import { resultStrings } from '../../../locales/en/result.js';
import { inputSchemaOf } from '../../../reference/input-schema.js';
import type { Run } from '../../../store/run.js';
import type { Localizer } from '../../controllers/localize.js';

const LONGEST_ARGUMENTS = 4000;

export const outcomeOf = ({ state, result, awaitsServer, awaitsSignIn }: Run) =>
  awaitsServer || awaitsSignIn ? 'waiting' : result?.isError === true ? 'toolError' : state;

/** What a call that ended with no answer has done, as far as that is known. */
export function effectOf(localizer: Localizer, { state, entry, mayHaveRun }: Run): string {
  if (mayHaveRun) return localizer.with(protocolStrings).t('mayHaveRun');
  return state === 'cancelled' && entry.kind === 'tool'
    ? localizer.with(resultStrings).t('refused')
    : '';
}

const previews = new WeakMap<object, string>();

/** A run's arguments as one line, with no secret in it. */
export function previewOf({ entry, args }: Run): string {
  let text = previews.get(args);
  if (text) return text;
  text = clip(stringifyJson(withoutSecrets(inputSchemaOf(entry), args, MASK)), LONGEST_ARGUMENTS);
  previews.set(args, text);
  return text;
}
