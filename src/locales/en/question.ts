/** What a server asks during a call. */
export const questionStrings = {
  questionFrom: '{server} asks',
  dismiss: 'Dismiss',
  linkDone: 'Continue',
  unsafeLink: 'This address is not http or https, so it cannot be opened.',
};
