/** Trees, tables, media and the history. */
export const dataStrings = {
  downloadCsv: 'Download as CSV',
  viewTree: 'Tree',
  viewTable: 'Table',
  resultImage: 'Image from the server',
  alsoAsText: 'Text version',
  rowCount: '{count} rows',
  matchCount: 'Matches: {count}',
  nextMatch: 'Next match',
  notFound: 'Not found',
  binarySize: '{type}, {size} bytes',
  badBinary: 'The data is not valid base64.',
  historyDropped: 'Older runs dropped: {count}',
  reuseArguments: 'Put these arguments in the form',
};
