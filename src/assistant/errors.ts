import { errorsFrom } from '../protocol/errors.js';

export const assistantMessages = {
  modelBadApi: '“{api}” is not a model API. Use “openai” or “anthropic”.',
  modelUnreachable:
    'Could not reach the model at {url}. Check that it runs, and that it allows this page’s origin (CORS).',
  modelRedirected:
    'The model’s address redirects, and no request follows it. Use the final address.',
  modelNeedsKey: 'The model’s server asks for a valid key. {detail}',
  modelHttpError: 'The model’s server answered HTTP {status}. {detail}',
  modelFailed: 'The model failed: {detail}',
  modelBadAnswer: 'The answer is not in the format of the {api} API: {detail}',
  modelCutOff: 'The model’s answer broke off.',
  modelTimeout: 'The model was silent for {seconds} s, four times in a row.',
  modelTooLong: 'The model’s answer is longer than the limit of 1,000,000 characters.',
  modelEmpty: 'The model gave an empty answer.',
  modelOutOfTokens: 'The model reached its length limit before it finished.',
  assistantNoSuchTool: 'The model asked for “{name}”, and there is no such tool.',
  assistantBadArguments: 'The arguments for “{name}” are not a valid JSON object.',
  assistantTooManyCalls: 'The model asked for more than the limit of {count} calls at once.',
  assistantBusy: 'The assistant is still answering the last message.',
  assistantTooLong: 'The message is longer than the limit of 32,000 characters.',
  assistantTooManySteps: 'The model did not finish within the limit of {count} steps.',
};

export const assistantError = errorsFrom(assistantMessages);
