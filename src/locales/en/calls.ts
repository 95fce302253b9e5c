/** Why a call did not run. */
export const callsStrings = {
  hiddenTool: 'The tool “{name}” is not offered to this caller.',
  invalidArguments: 'The arguments for “{name}” are not valid. {detail}',
  uncheckedArguments: 'The arguments for “{name}” cannot be checked, so it did not run. {detail}',
  missingPermission: 'The page has not granted “{name}” the permission {permissions}.',
  rateExceeded: '“{name}” may run {calls} times in {seconds} s. Try again in {wait} s.',
  notApproved: 'The call to “{name}” was not approved.',
  pageCancelled: 'The page cancelled the call.',
  maskedArgument:
    '“{name}” holds only the mask of a secret, so nothing was sent. Enter the real value.',
  unsupportedRequest: 'The server asked for {method}, which this client does not offer.',
  tooManyRounds: 'The server asked for more input {count} times without finishing.',
  taskCancelled: 'The server cancelled the task. {detail}',
  invalidFields: 'Some fields need correcting. Each has its message in the form.',
};
