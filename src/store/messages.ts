import { errorsFrom } from '../protocol/errors.js';

export const storeMessages = {
  noServer: 'No server is set. Give the playground an endpoint.',
  unknownTool: 'There is no tool named “{name}” here.',
  ambiguousTool: 'Several servers have a tool named “{name}”. Use one of: {names}.',
  badPageTool: 'The tool “{name}” cannot be registered: check its {member}.',
  loadFailed: 'A part of the playground could not be loaded. Reload the page to try again.',
};

export const storeError = errorsFrom(storeMessages);
