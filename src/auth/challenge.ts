const PARAMETER = /([\w!#$%&'*+.^`|~-]+)(?:\s*=\s*(?:"((?:\\.|[^"\\])*)"|([^\s,]*)))?/g;

/** The parameters of the Bearer challenge in a `WWW-Authenticate` header. */
export function bearerParameters(header = ''): Map<string, string> {
  const parameters = new Map<string, string>();
  let scheme = '';
  for (const [, name = '', quoted, bare] of header.matchAll(PARAMETER)) {
    const value = quoted?.replace(/\\(.)/g, '$1') ?? bare;
    if (value === undefined) scheme = name.toLowerCase();
    else if (scheme === 'bearer') parameters.set(name.toLowerCase(), value);
  }
  return parameters;
}
