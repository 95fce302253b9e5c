import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { anthropicModel, openAiModel } from '../../dist/lib/assistant/index.js';
import { askModel } from '../../dist/lib/assistant/models/ask.js';
import { API_NAMES, serveModel } from '../support/model-server.js';

const KEY = 'sk-reader-0123456789';
const tools = [{ name: 'add', description: '', inputSchema: { type: 'object', properties: {} } }];
const question = { role: 'user', text: 'Hello' };

async function start(t, api, script, { key, ...serverOptions } = {}) {
  const server = await serveModel(api, script, serverOptions.server ?? serverOptions);
  t.after(server.close);
  const create = { openai: openAiModel, anthropic: anthropicModel }[api];
  const adapter = create({ url: server.url, model: 'small', key });
  const drafts = [];
  const ask = (request, model = adapter) =>
    askModel(model, {
      system: 'Be brief.',
      messages: [question],
      tools,
      timeout: 0,
      signal: new AbortController().signal,
      onDraft: (draft) => drafts.push(draft),
      ...request,
    });
  return { server, ask, drafts, create };
}

const answerWith = (type, body) => (response) =>
  response.writeHead(200, { 'Content-Type': type }).end(body);

for (const api of API_NAMES) {
  describe(api, { concurrency: true }, () => {
    test('reads text and calls from a stream that is split inside characters', async (t) => {
      const text = '好的，让我算一下 🌧️ that.';
      const args = '{"a": 12345678901234567890, "b": "雨"}';
      const calls = [
        { name: 'add', args },
        { name: 'other', args: { c: 1 } },
      ];
      const { ask, drafts } = await start(t, api, [{ text, calls }], { split: 5 });
      const reply = await ask();
      assert.equal(reply.text, text);
      assert.deepEqual(
        reply.calls.map((call) => [call.id, call.name, call.arguments]),
        [
          ['c1_0', 'add', args],
          ['c1_1', 'other', '{"c":1}'],
        ],
      );
      assert.ok(drafts.at(-1) === text && drafts.every((draft) => text.startsWith(draft)));
    });

    test('takes an origin, a base URL or the full URL', async (t) => {
      const { ask, server, create } = await start(t, api, Array(4).fill({ text: 'Hi' }));
      await ask();
      for (const path of ['', '/v1/', `${server.requests[0].url}?version=1`]) {
        assert.equal((await ask({}, create({ url: server.origin + path }))).text, 'Hi');
      }
    });

    test('tries again after overload, an error event and a broken stream', async (t) => {
      const { ask } = await start(t, api, [
        { status: 529, message: 'Overloaded' },
        { text: 'A first try that fails', events: 4, then: 'overloaded_error' },
        { calls: [{ name: 'add', args: { a: 1000000 } }], events: 3, then: 'end' },
        { text: 'Done' },
      ]);
      const { text, calls } = await ask();
      assert.deepEqual([text, calls], ['Done', []]);
    });

    test('does not repeat a refused request, and gives the reason', async (t) => {
      const { ask, server } = await start(t, api, [{ status: 404, message: 'No model “small”' }]);
      await assert.rejects(ask(), { message: /HTTP 404\. No model “small”$/ });
      assert.equal(server.requests.length, 1);
    });

    test('masks a key that the server quotes', async (t) => {
      const { ask } = await start(t, api, [], { key: KEY, server: { key: 'another' } });
      await assert.rejects(ask(), { code: 'modelNeedsKey', message: /Incorrect key: •+$/ });
    });

    test('sends neither key nor prompt across a redirect', async (t) => {
      const other = await start(t, api, []);
      const headers = { Location: other.server.url };
      const { ask } = await start(t, api, [{ status: 307, headers }], { key: KEY });
      await assert.rejects(ask(), { code: 'modelRedirected' });
      assert.doesNotMatch(JSON.stringify(other.server.requests), /sk-reader|Hello/);
    });

    test('says so when the answer is a web page or another format', async (t) => {
      const { ask } = await start(t, api, [
        answerWith('text/html', '<!doctype html>'),
        answerWith('application/json', '{"response": "Hi"}'),
      ]);
      await assert.rejects(ask(), { code: 'modelBadAnswer', message: /doctype/ });
      await assert.rejects(ask(), { code: 'modelBadAnswer', message: /response/ });
    });

    test('reads an answer that is not streamed', async (t) => {
      const call = { id: 'x', function: { name: 'add', arguments: '{"a":1}' } };
      const body = {
        openai: { choices: [{ message: { content: 'Hi', tool_calls: [call] } }] },
        anthropic: {
          type: 'message',
          stop_reason: 'tool_use',
          content: [
            { type: 'text', text: 'Hi' },
            { type: 'tool_use', id: 'x', name: 'add', input: { a: 1 } },
          ],
        },
      }[api];
      const { ask } = await start(t, api, [answerWith('application/json', JSON.stringify(body))]);
      const { text, calls } = await ask();
      assert.deepEqual([text, calls.length, calls[0].name], ['Hi', 1, 'add']);
    });
  });
}

test('a silent model is asked four times in all', async (t) => {
  const { ask } = await start(t, 'openai');
  const signals = [];
  const silent = ({ signal }) => new Promise(() => signals.push(signal));
  await assert.rejects(ask({ timeout: 0.01 }, silent), { code: 'modelTimeout' });
  assert.deepEqual(
    signals.map(({ aborted }) => aborted),
    [true, true, true, true],
  );
});

test('a server that refuses `tools` is asked without them from then on', async (t) => {
  const refusal = { status: 400, message: 'library/gemma:2b does not support tools' };
  const { ask, server } = await start(t, 'openai', [refusal, { text: 'A' }, { text: 'B' }]);
  assert.deepEqual([(await ask()).text, (await ask()).text], ['A', 'B']);
  assert.deepEqual(
    server.requests.map(({ body }) => 'tools' in body),
    [true, false, false],
  );
});

test('calls that share an index stay apart', async (t) => {
  const event = (id) => {
    const tool_calls = [{ index: 0, id, function: { name: 'add', arguments: { id } } }];
    return `data: ${JSON.stringify({ choices: [{ delta: { tool_calls } }] })}\r\n\r\n`;
  };
  const stream = answerWith('text/event-stream', `${event('a')}${event('b')}data: [DONE]\n\n`);
  const { calls } = await (await start(t, 'openai', [stream])).ask();
  assert.deepEqual(
    calls.map((call) => call.arguments),
    ['{"id":"a"}', '{"id":"b"}'],
  );
});

test('thinking goes back to Anthropic only while the prompt and tools are the same', async (t) => {
  const first = { thinking: 'Adding will do.', calls: [{ name: 'add' }] };
  const { ask, server } = await start(t, 'anthropic', [first, { text: 'A' }, { text: 'B' }]);
  const reply = await ask();
  const result = { role: 'tool', callId: reply.calls[0].id, text: '8', isError: false };
  const messages = [question, { role: 'assistant', ...reply }, result];
  await ask({ messages });
  await ask({ messages, tools: [{ ...tools[0], name: 'sum' }] });
  const [, same, changed] = server.requests.map(({ body }) => body.messages[1]?.content[0]);
  assert.deepEqual(same, { type: 'thinking', thinking: 'Adding will do.', signature: 'signed' });
  assert.equal(changed.type, 'tool_use');
});
