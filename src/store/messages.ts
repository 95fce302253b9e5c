import { errorsFrom } from '../protocol/errors.js';

export const storeMessages = {
  noServer: 'No server is set. Give the playground an endpoint.',
  unknownTool: 'There is no tool named “{name}” here.',
  ambiguousTool: 'Several servers have a tool named “{name}”. Use one of: {names}.',
  hiddenTool: 'The tool “{name}” is not offered to this caller.',
  invalidArguments: 'The arguments for “{name}” are not valid. {detail}',
  uncheckedArguments: 'The arguments for “{name}” cannot be checked, so it did not run. {detail}',
  missingPermission: 'The page has not granted “{name}” the permission {permissions}.',
  rateExceeded: '“{name}” may run {calls} times in {seconds} s. Try again in {wait} s.',
  notApproved: 'The call to “{name}” was not approved.',
  badPageTool: 'The tool “{name}” cannot be registered: check its {member}.',
  loadFailed: 'A part of the playground could not be loaded. Reload the page to try again.',
};

export const storeError = errorsFrom(storeMessages);
