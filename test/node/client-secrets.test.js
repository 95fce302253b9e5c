import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect } from 'node:util';
import { clientFor, failureOf, pair, textOf } from '../support/client.js';
import { STREAMING_ERAS, startFaultServer, textResult } from '../support/fault-server.js';

const SECRET = 'planted/secret+0123';

for (const era of STREAMING_ERAS) {
  test(`a credential that a ${era} server echoes is in no result, error or record`, async (t) => {
    const server = await startFaultServer(t, { era });
    const outputs = [];
    const client = clientFor(t, `${server.url}?api_key=${encodeURIComponent(SECRET)}`, {
      headers: async () => ({ Authorization: `Bearer ${SECRET}`, 'X-Tenant': 'planted-tenant' }),
      onExchange: (exchange) => outputs.push(exchange),
    });
    const echoes = [
      (turn) => turn.result(textResult(`${turn.headers.authorization} ${turn.request.url}`)),
      (turn) => turn.error(-32000, `Bad key ${SECRET}`),
    ];
    if (era !== 'sse') {
      echoes.push(
        (turn) => turn.http(401, SECRET, { 'WWW-Authenticate': `Bearer error="${SECRET}"` }),
        (turn) => turn.http(500, SECRET, { 'X-Debug': SECRET }),
        // PHP escapes every slash.
        ({ message: { id }, response }) =>
          response.end(JSON.stringify({ id, result: textResult(SECRET) }).replaceAll('/', '\\/')),
      );
    }
    for (const echo of echoes) {
      server.on('tools/call', echo);
      outputs.push(await client.callTool('echo').catch((error) => error));
    }
    assert.equal(server.seen('tools/call')[0].headers.authorization, `Bearer ${SECRET}`);
    const shown = inspect(outputs, { depth: null, maxArrayLength: null });
    assert.match(shown, /Bad key ••••••/);
    assert.doesNotMatch(shown, /planted/);
  });
}

test('a header that HTTP cannot carry is named without its value', async (t) => {
  const { client } = await pair(t, {}, { headers: { 'X-Api-Key': 'planted\nsecret' } });
  const error = await failureOf(client.connect());
  assert.match(error.message, /X-Api-Key/);
  assert.doesNotMatch(inspect(error), /planted/);
});

test('a short or numeric header value does not corrupt a result that happens to hold it', async (t) => {
  const headers = { 'X-Auth-User': '12345678', 'X-Api-Key': 'done' };
  const { server, client } = await pair(t, {}, { headers });
  server.on('tools/call', (turn) => turn.result({ ...textResult('done'), user: 12345678 }));
  const result = await client.callTool('echo');
  assert.deepEqual([textOf(result), result.user], ['done', 12345678]);
});
