/** Failures of a recorded server. */
export const snapshotStrings = {
  snapshotUnreachable: 'Could not load the snapshot {url}.',
  snapshotMissing: 'Could not load the snapshot {url}: HTTP {status}.',
  snapshotTooLarge: 'The snapshot {url} is larger than the limit of 64 MiB.',
  snapshotNotJson: 'The snapshot {url} cannot be read as JSON: {detail}',
  snapshotUnknown: '{url} is neither a snapshot nor a saved tools/list answer.',
  snapshotMalformed: 'The snapshot {url} is malformed at {pointer}.',
  snapshotTooNew:
    'The snapshot {url} has format version {version}. Update mcp-playground-element to read it.',
  snapshotNoRecording:
    'No recording exists for {name} with this input. A snapshot only replays its examples.',
};
