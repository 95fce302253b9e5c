import { createProtectedDemo } from '../../demo/server/protected.js';
import { OAuthSession } from '../../dist/lib/auth/oauth.js';
import { clientFor } from './client.js';
import { approve, REDIRECT } from './headless-auth.js';
import { serve } from './http.js';

export const RESOURCE_METADATA = '/.well-known/oauth-protected-resource/protected/mcp';
export const SERVER_METADATA = '/.well-known/oauth-authorization-server/protected/auth';
export const TOKEN = '/protected/auth/token';
export const REGISTER = '/protected/auth/register';

/** The protected demo, where `overrides` can answer any path. */
export async function start(t, options) {
  let demo = createProtectedDemo();
  const overrides = {};
  const paths = [];
  const { origin, close } = await serve(async (request, response) => {
    const path = request.url.split('?')[0];
    paths.push(path);
    const [status, body] = (await overrides[path]?.(request)) ?? [];
    if (status) response.writeHead(status).end(JSON.stringify(body));
    else if (!demo(request, response)) response.writeHead(404).end();
  });
  const endpoint = `${origin}/protected/mcp`;
  const session = new OAuthSession({ endpoint, ...options });
  t.after(() => (close(), session.signOut()));
  const opened = [];
  const signIn = (challenge = { status: 401 }, { answer = 'allow', tamper, ...flow } = {}) =>
    session.signIn(challenge, {
      redirect: REDIRECT,
      async authorize(url) {
        opened.push(Object.fromEntries(url.searchParams));
        const query = await approve(url, { method: 'POST', body: `answer=${answer}` });
        tamper?.(query);
        return query;
      },
      ...flow,
    });
  return {
    ...{ origin, endpoint, session, signIn, opened, overrides },
    client: clientFor(t, endpoint, { auth: session }),
    /** The service forgets every client and token. */
    restart: () => (demo = createProtectedDemo()),
    count: (path) => paths.filter((each) => each === path).length,
    async amend(path, changes) {
      const document = { ...(await (await fetch(origin + path)).json()), ...changes };
      overrides[path] = () => [200, document];
    },
  };
}

export const anHourLater = (t) =>
  t.mock.timers.enable({ apis: ['Date'], now: Date.now() + 3_600_000 });
