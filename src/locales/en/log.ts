/** The wire log. */
export const logStrings = {
  logRequest: 'Request',
  logUnparsed: 'Not JSON-RPC',
  logAnswer: 'Answer',
  logNotification: 'Notification',
  logCancelled: 'Cancelled before an answer came.',
  logHeaders: 'Headers',
  logDropped: 'Older messages dropped: {count}',
  logEarlier: 'Show earlier messages ({count})',
  logMasked: '•••••• stands for a secret, which is masked here and in what you copy.',
};
