/** Keys and OAuth. */
export const signInStrings = {
  signIn: 'Sign in',
  signInAgain: 'Sign in again',
  signOut: 'Sign out',
  signInWaiting: 'Finish signing in in the other window.',
  signInLink: 'No window? Open the sign-in page',
  apiKey: 'API key ({header})',
  apiKeyHint: 'It is sent only to {host}, and kept until this tab closes.',
  useKey: 'Use key',
  forgetKey: 'Forget key',
  keyRefused: 'The server refused this key (HTTP {status}).',
  keyRequired: 'This server asks for a valid key.',
  keyForbidden:
    'The server did not allow a request with this key (HTTP 403). You can enter another.',
  serverSays: 'The server says: {detail}',
  oauthTokenRefused: 'You are signed in, but the server does not accept the token (HTTP 401).',
  oauthMoreScope: 'This needs a further permission. Sign in again to grant it.',
  oauthNotOffered:
    'The server does not say where to sign in, or its CORS rules hide that from this page.',
  oauthNoMetadata:
    'The sign-in service {issuer} has no metadata that this page can read. It may not allow CORS.',
  oauthWrongResource: 'The server’s sign-in metadata is for {resource}, not for this endpoint.',
  oauthWrongIssuer: 'The metadata of the sign-in service {issuer} names another issuer.',
  oauthIssuerChanged:
    'The server now uses the sign-in service {issuer}, not the one that this client is registered with.',
  oauthInsecure: 'Sign-in needs an https address, which “{url}” is not.',
  oauthNoPkce: 'The sign-in service {issuer} does not offer PKCE with S256, which MCP requires.',
  oauthNoClient:
    'The sign-in service {issuer} does not let this page register itself. Register this redirect address there, and set oauth-client-id.',
  oauthRegistration: 'The sign-in service refused to register this page: {detail}',
  oauthForeignRedirect: 'The sign-in callback page must be on this page’s origin, {origin}.',
  oauthDenied: 'Sign-in was refused: {detail}',
  oauthBadAnswer: 'The answer of the sign-in service was not accepted: {detail}',
  oauthUnreachable: 'Could not reach {url}. It may be down, or not allow this page through CORS.',
  oauthPkceUnlisted:
    'The sign-in service {issuer} does not say that it offers PKCE with S256, which MCP requires. If it does, register a client there, and set oauth-client-id.',
  oauthDeclined: 'Access was not granted. Sign in again if you want to allow it.',
  oauthUnavailable:
    'The sign-in service is not available right now (HTTP {status}). Try again in a moment.',
  keyCharacters:
    'A key cannot hold full-width letters, curly quotes or invisible characters. Paste it again.',
};
