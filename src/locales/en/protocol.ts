/** Failures of a request. A key is also the code of its error. */
export const protocolStrings = {
  badEndpoint: '“{url}” is not an http or https address.',
  badHeader: 'The header “{name}” has a character that HTTP does not allow.',
  unreachable: 'Could not reach {url}.',
  redirected: 'The server redirects to {url}. Use that address as the endpoint.',
  redirectHidden:
    'The server redirects to an address that the browser hides. Use the final address as the endpoint.',
  unauthorized: 'This server asks you to sign in.',
  sessionExpired: 'The server ended the session.',
  httpError: 'The server answered HTTP {status}. {detail}',
  notMcp: 'The answer from {url} is not MCP: {detail}',
  rpcError: '{detail} (error {code})',
  noSharedVersion:
    'No shared protocol version: the server speaks {theirs}, and this client {ours}.',
  noAnswer: 'The connection ended without an answer.',
  unreadableAnswer: 'The server sent something that is not valid JSON-RPC: {detail}',
  wrongId: 'The server’s answer lacks the request’s id, {id}: {detail}',
  bridgeFailed: 'The server failed: {detail}',
  notWatched: 'The server does not announce changes to {uri}.',
  timeout: 'The server was silent for {seconds} s.',
  closed: 'The connection was closed.',
  tooLarge: 'The server sent a message larger than the limit of 64 MiB.',
  tooDeep: 'The server sent a message nested deeper than the limit of 256 levels.',
  tooManyItems: 'The server lists more than the limit of 20,000 items in {method}.',
  tooManyPages: 'The server sent more than the limit of 1,000 pages for {method}.',
  mayHaveRun: 'The call may have run.',
};
