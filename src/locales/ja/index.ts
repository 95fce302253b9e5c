// Model-written, and not reviewed by a native speaker.
import type { Strings } from '../strings.js';
import app from './app.js';
import assistant from './assistant.js';
import calls from './calls.js';
import compare from './compare.js';
import composer from './composer.js';
import core from './core.js';
import diagnosis from './diagnosis.js';
import form from './form.js';
import install from './install.js';
import log from './log.js';
import protocol from './protocol.js';
import reference from './reference.js';
import result from './result.js';
import schema from './schema.js';
import signIn from './sign-in.js';
import snapshot from './snapshot.js';
import steps from './steps.js';
import workbench from './workbench.js';

export default {
  ...app,
  ...assistant,
  ...calls,
  ...compare,
  ...composer,
  ...core,
  ...diagnosis,
  ...form,
  ...install,
  ...log,
  ...protocol,
  ...reference,
  ...result,
  ...schema,
  ...signIn,
  ...snapshot,
  ...steps,
  ...workbench,
} satisfies Strings;
