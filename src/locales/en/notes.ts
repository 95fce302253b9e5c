/** What may stand beside a result. */
export const noteStrings = {
  outputMismatch: 'The result does not match the tool’s output schema. {detail}',
  outputMissing: 'The tool declares an output schema, but sent no structured content.',
  outputMatches: 'The result matches the tool’s output schema.',
  checkOutput: 'Check against the output schema',
  serverLog: 'Server log',
};
