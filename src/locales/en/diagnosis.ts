/** The causes of a failed connection. */
export const diagnosisStrings = {
  diagnosisUnreachable:
    'Nothing answered at {url}, so the server is probably down or the address is wrong.',
  diagnosisOffline: 'This device is offline.',
  diagnosisMixedContent: 'An https page cannot call an http address, so the server needs https.',
  diagnosisContentPolicy: 'This page’s Content-Security-Policy does not allow calls to {origin}.',
  diagnosisLocalDenied:
    'The browser does not let this site reach your local network, which you can allow in the site settings beside the address bar.',
  diagnosisLocalNetwork:
    'Nothing answered at {url}, so either the server is not running or the browser has not let this site reach your local network.',
  diagnosisAllowOrigin:
    'The server answers, but probably without an Access-Control-Allow-Origin header for {origin}. A wrong path looks the same, so check the address too.',
  diagnosisHiddenSignIn:
    'The server probably asks you to sign in, but its 401 answer lacks an Access-Control-Allow-Origin header for {origin}.',
  diagnosisAllowHeaders: 'The server’s Access-Control-Allow-Headers does not list {names}.',
  diagnosisPreflight:
    'The server probably refuses the browser’s preflight, an OPTIONS request that needs a 2xx answer without any sign-in.',
  diagnosisAllowCredentials:
    'The server probably does not allow cookies from {origin}, which takes that exact origin in its CORS headers and no “*”.',
  diagnosisExposeSession:
    'The server wants a session id that this page cannot read, probably because Access-Control-Expose-Headers does not list Mcp-Session-Id.',
  diagnosisExposeChallenge:
    'The server wants a credential but this page cannot read which, probably because Access-Control-Expose-Headers does not list WWW-Authenticate.',
  diagnosisOrigin:
    'The server answered 403 Forbidden, probably because {origin} is not among its allowed origins.',
  diagnosisOtherPath: 'The MCP server is probably at {url}, so use that address as the endpoint.',
  diagnosisWebPage: '{url} is a web page, not an MCP endpoint.',
  diagnosisNotFound: 'There is no MCP endpoint at {url} (HTTP {status}).',
  diagnosisMessageUrl:
    'The server’s stream names {url} for messages, but nothing takes them there, probably because the server does not know the path prefix of its proxy.',
  diagnosisSilentStream: 'The stream at {url} stays empty, probably because a proxy buffers it.',
  diagnosisRateLimit: 'The server has had too many requests (HTTP 429), so try again later.',
  diagnosisRetryAfter: 'The server is busy (HTTP {status}), so try again in {seconds} s.',
  diagnosisGateway:
    'A gateway could not get an answer from the server (HTTP {status}), which is probably down or starting.',
  diagnosisServerError: 'The server failed with HTTP {status}, and its log should say why.',
};
