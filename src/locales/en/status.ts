export const statusStrings = {
  retry: 'Try again',
  signIn: 'Sign in',
  signOut: 'Sign out',
  signInWaiting: 'Finish signing in in the other window.',
  signInLink: 'No window? Open the sign-in page',
  apiKey: 'API key ({header})',
  apiKeyHint: 'It is sent only to {host}, and kept until this tab closes.',
  useKey: 'Use key',
  forgetKey: 'Forget key',
  endpoint: 'Server URL',
  recordedNote: 'The server cannot be reached, so this is a recording of it.',
  skippedItems: 'Left out as malformed: {names}',
};
