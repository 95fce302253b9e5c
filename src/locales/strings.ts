import type { appStrings } from './en/app.js';
import type { assistantStrings } from './en/assistant.js';
import type { callsStrings } from './en/calls.js';
import type { compareStrings } from './en/compare.js';
import type { composerStrings } from './en/composer.js';
import type { coreStrings } from './en/core.js';
import type { diagnosisStrings } from './en/diagnosis.js';
import type { formStrings } from './en/form.js';
import type { installStrings } from './en/install.js';
import type { logStrings } from './en/log.js';
import type { protocolStrings } from './en/protocol.js';
import type { referenceStrings } from './en/reference.js';
import type { resultStrings } from './en/result.js';
import type { schemaStrings } from './en/schema.js';
import type { signInStrings } from './en/sign-in.js';
import type { snapshotStrings } from './en/snapshot.js';
import type { stepsStrings } from './en/steps.js';
import type { workbenchStrings } from './en/workbench.js';

/** Every text, by key. A feature's English table loads with that feature. */
export type Strings = typeof appStrings &
  typeof assistantStrings &
  typeof callsStrings &
  typeof compareStrings &
  typeof composerStrings &
  typeof coreStrings &
  typeof diagnosisStrings &
  typeof formStrings &
  typeof installStrings &
  typeof logStrings &
  typeof protocolStrings &
  typeof referenceStrings &
  typeof resultStrings &
  typeof schemaStrings &
  typeof signInStrings &
  typeof snapshotStrings &
  typeof stepsStrings &
  typeof workbenchStrings;

/** Replacements for English texts. */
export type Dictionary = Partial<Strings>;
