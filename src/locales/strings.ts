import type { assistantMessages } from '../assistant/errors.js';
import type { authMessages } from '../auth/messages.js';
import type { continuationMessages } from '../protocol/continuations.js';
import type { diagnosisMessages } from '../protocol/diagnosis-messages.js';
import type { protocolMessages } from '../protocol/errors.js';
import type { snapshotMessages } from '../protocol/snapshot-format.js';
import type { schemaMessages } from '../schema/issues.js';
import type { ruleMessages } from '../schema/rule-messages.js';
import type { gateMessages } from '../store/gate-messages.js';
import type { storeMessages } from '../store/messages.js';
import type { appMessages, appStrings } from './en/app.js';
import type { assistantStrings } from './en/assistant.js';
import type { composerStrings } from './en/composer.js';
import type { coreStrings } from './en/core.js';
import type { dataStrings } from './en/data.js';
import type { extraStrings } from './en/extras.js';
import type { formStrings } from './en/form.js';
import type { logStrings } from './en/log.js';
import type { noteStrings } from './en/notes.js';
import type { questionStrings } from './en/question.js';
import type { resultStrings } from './en/result.js';
import type { statusStrings } from './en/status.js';

/** Every text, by key. The English stands beside the code that uses it, and loads with that code. */
export type Strings = typeof coreStrings &
  typeof statusStrings &
  typeof formStrings &
  typeof resultStrings &
  typeof dataStrings &
  typeof questionStrings &
  typeof extraStrings &
  typeof logStrings &
  typeof composerStrings &
  typeof assistantStrings &
  typeof appStrings &
  typeof appMessages &
  typeof noteStrings &
  typeof schemaMessages &
  typeof ruleMessages &
  typeof protocolMessages &
  typeof diagnosisMessages &
  typeof authMessages &
  typeof snapshotMessages &
  typeof continuationMessages &
  typeof gateMessages &
  typeof storeMessages &
  typeof assistantMessages;
