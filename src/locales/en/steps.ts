/** What a field says of the earlier step that `args-from` names. */
export const stepsStrings = {
  stepTaken: 'From “{tool}”.',
  stepNotRun: 'Run “{tool}” first to fill this in.',
  stepFailed: '“{tool}” ended in an error. Run it again to fill this in.',
  stepRecorded:
    '“{tool}” was answered by a recording, whose values do not go to a live server. Run it again.',
  stepDiffers: '“{tool}” gave a value for this.',
  stepNoMatch: 'The result of “{tool}” has nothing at {id}#{pointer}.',
  stepMasked: '“{tool}” returned this value masked. Enter it yourself.',
  stepSecret:
    'This value of “{tool}” is a secret. It is passed only to a secret field of the same server.',
  stepUnknown: 'This page has no playground with the id “{id}”.',
  stepNoField: 'args-from names this argument, but the form has no field for it.',
  stepBadJson:
    'The attribute “args-from” must be a JSON object with double quotes, such as {"/id": "create#/id"}.',
  stepBadSource:
    'In args-from, “{argument}”: “{reference}” must be an argument’s pointer and ID#POINTER, such as "/id": "create#/id".',
  stepShow: 'Go to that step',
  stepUse: 'Use it',
};
