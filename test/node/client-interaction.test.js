import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { deferred, failureOf, pair, textOf } from '../support/client.js';
import { textResult, toolNamed } from '../support/fault-server.js';

const FORM = { message: 'Name?', requestedSchema: { type: 'object', properties: {} } };
const LINK = { mode: 'url', message: 'Pay', url: 'https://example.com/pay', elicitationId: '1' };
const ACCEPT = { action: 'accept', content: { name: 'Ada' } };
const question = (params) => ({ method: 'elicitation/create', params });

/** An `onElicit` that accepts, and keeps what it was asked. */
function reader() {
  const asked = [];
  return { asked, onElicit: async (request) => (asked.push(request), ACCEPT) };
}

for (const era of ['legacy', 'sse']) {
  describe(`requests from a ${era} server`, () => {
    for (const params of [FORM, LINK]) {
      test(`a ${params.mode ?? 'form'} elicitation is answered, and the wait is not silence`, async (t) => {
        const onElicit = async (request) => {
          assert.deepEqual(await request, params);
          t.mock.timers.tick(120_000);
          return ACCEPT;
        };
        const { server, client } = await pair(t, { era }, { onElicit });
        server.on('tools/call', async (turn) => {
          const { result } = await turn.ask('elicitation/create', params);
          turn.result(textResult(result.content.name));
        });
        t.mock.timers.enable({ apis: ['setTimeout'] });
        assert.equal(textOf(await client.callTool('echo', {}, { onElicit })), 'Ada');
      });
    }

    test('sampling and roots are not declared, and are refused', async (t) => {
      const { server, client } = await pair(t, { era }, reader());
      server.on('tools/call', async (turn) => {
        const answers = [];
        for (const method of ['sampling/createMessage', 'roots/list', 'ping']) {
          const { error, result } = await turn.ask(method, {});
          answers.push(error?.code ?? result);
        }
        turn.result({ content: [], structuredContent: answers });
      });
      assert.deepEqual((await client.callTool('echo')).structuredContent, [-32601, -32601, {}]);
      const { capabilities } = server.seen('initialize').at(-1).params;
      assert.deepEqual(Object.keys(capabilities), ['elicitation']);
    });

    test('a handler that throws counts as a cancel', async (t) => {
      const { server, client } = await pair(t, { era }, { onElicit: () => assert.fail('broken') });
      server.on('tools/call', async (turn) =>
        turn.result(textResult((await turn.ask('elicitation/create', FORM)).result.action)),
      );
      assert.equal(textOf(await client.callTool('echo')), 'cancel');
    });

    test('a question is withdrawn when its call is cancelled', async (t) => {
      const shown = deferred();
      const onElicit = (_, signal) => (shown.resolve(signal), deferred());
      const { server, client } = await pair(t, { era }, { onElicit });
      server.on('tools/call', (turn) => turn.ask('elicitation/create', FORM));
      const control = new AbortController();
      const call = failureOf(client.callTool('echo', {}, { signal: control.signal, onElicit }));
      const signal = await shown;
      control.abort();
      await call;
      assert.ok(signal.aborted);
    });
  });
}

test('a "URL elicitation required" error shows its links and leaves the rerun to the reader', async (t) => {
  const { asked, onElicit } = reader();
  const { server, client } = await pair(t, { era: 'legacy' }, { onElicit });
  server.on('tools/call', (turn) => turn.error(-32042, 'Pay', { data: { elicitations: [LINK] } }));
  assert.equal((await failureOf(client.callTool('echo'))).details.rpc.code, -32042);
  assert.deepEqual(asked, [LINK]);
  assert.equal(server.seen('tools/call').length, 1);
});

describe('input_required', () => {
  const needs = (inputRequests, requestState) => (turn) =>
    turn.result({ resultType: 'input_required', inputRequests, requestState });

  test('continues the call with that round’s answers and state only', async (t) => {
    const { asked, onElicit } = reader();
    const { server, client } = await pair(t, {}, { onElicit });
    const rounds = [needs({ a: question(FORM) }, 'one'), needs({ b: question(LINK) })];
    server.on('tools/call', (turn) => rounds.shift()(turn), 2);
    assert.equal(textOf(await client.callTool('echo', { message: 'kept' })), 'kept');
    assert.deepEqual(asked, [FORM, LINK]);
    assert.deepEqual(
      server.seen('tools/call').map(({ params }) => [params.inputResponses, params.requestState]),
      [
        [undefined, undefined],
        [{ a: ACCEPT }, 'one'],
        [{ b: ACCEPT }, undefined],
      ],
    );
  });

  for (const method of ['sampling/createMessage', 'roots/list']) {
    test(`for ${method} is refused before the reader is asked anything`, async (t) => {
      const { asked, onElicit } = reader();
      const { server, client } = await pair(t, {}, { onElicit });
      server.on('tools/call', needs({ a: question(FORM), b: { method } }));
      const error = await failureOf(client.callTool('echo'));
      assert.deepEqual(
        [error.code, error.params.method, asked],
        ['unsupportedRequest', method, []],
      );
    });
  }

  test('without end is given up', async (t) => {
    const { server, client } = await pair(t, {}, reader());
    server.on('tools/call', needs({ a: question(FORM) }));
    assert.equal((await failureOf(client.callTool('echo'))).code, 'tooManyRounds');
  });
});

for (const era of ['modern', 'legacy']) {
  describe(`a ${era} task`, () => {
    const modern = era === 'modern';
    const task = (status, more) => ({
      taskId: 't1',
      status,
      [modern ? 'pollIntervalMs' : 'pollInterval']: 1,
      ...more,
    });

    /** A server whose one tool starts a task that then passes through `states`. */
    async function start(t, states, options) {
      const { server, client } = await pair(
        t,
        {
          era,
          tools: [toolNamed('slow', { execution: { taskSupport: 'required' } })],
          capabilities: { tools: {}, tasks: { requests: { tools: { call: {} } } } },
        },
        options,
      );
      const created = task('working');
      server.on('tools/call', (turn) =>
        turn.result(modern ? { ...created, resultType: 'task' } : { task: created }),
      );
      server.on('tasks/get', (turn) => turn.result(states.length > 1 ? states.shift() : states[0]));
      server.on('tasks/result', (turn) => turn.result(textResult('finished')));
      server.on('tasks/update', (turn) => turn.result({}));
      await client.listTools();
      return { server, client };
    }
    const completed = task('completed', modern && { result: textResult('finished') });

    test('reports its status and gives its result', async (t) => {
      const states = [task('working', { statusMessage: 'Half way' }), completed];
      const { server, client } = await start(t, states);
      const seen = [];
      const onProgress = ({ taskStatus, message }) => seen.push(`${taskStatus} ${message}`.trim());
      assert.equal(textOf(await client.callTool('slow', {}, { onProgress })), 'finished');
      assert.deepEqual(seen, ['working', 'working Half way', 'completed']);
      if (modern) assert.equal(server.seen('tasks/get')[0].headers['mcp-name'], 't1');
      else assert.deepEqual(server.seen('tools/call')[0].params.task, {});
    });

    test('asks each question once', async (t) => {
      const { asked, onElicit } = reader();
      const waiting = task('input_required', modern && { inputRequests: { a: question(FORM) } });
      const { server, client } = await start(t, [waiting, waiting, completed], { onElicit });
      server.on('tasks/result', async (turn) => {
        await turn.ask('elicitation/create', FORM);
        turn.result(textResult('finished'));
      });
      assert.equal(textOf(await client.callTool('slow')), 'finished');
      assert.deepEqual(asked, [FORM]);
      if (modern)
        assert.deepEqual(server.seen('tasks/update')[0].params.inputResponses, { a: ACCEPT });
    });

    test('is cancelled with tasks/cancel', async (t) => {
      const { server, client } = await start(t, [task('working')]);
      const control = new AbortController();
      const options = { signal: control.signal, onProgress: () => control.abort() };
      assert.equal((await failureOf(client.callTool('slow', {}, options))).name, 'AbortError');
      assert.equal((await server.first('tasks/cancel')).params.taskId, 't1');
    });

    test('that fails or is cancelled by the server says why', async (t) => {
      const error = { code: -32000, message: 'Out of tea' };
      const states = [task('failed', { error }), task('cancelled', { statusMessage: 'Closing' })];
      const { server, client } = await start(t, states);
      server.on('tasks/result', (turn) => turn.reply({ error }));
      await assert.rejects(client.callTool('slow'), { message: 'Out of tea (error -32000)' });
      await assert.rejects(client.callTool('slow'), { code: 'taskCancelled', message: /Closing/ });
    });

    test('that loses its credential half way does not look as if it never ran', async (t) => {
      const { server, client } = await start(t, []);
      server.on('tasks/get', (turn) => turn.http(401));
      const error = await failureOf(client.callTool('slow'));
      assert.deepEqual([error.code, error.details.mayHaveRun], ['unauthorized', true]);
    });
  });
}
