// The habits of particular model servers, each as its own documentation describes it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { anthropicModel, openAiModel } from '../../dist/lib/assistant/index.js';
import { askModel } from '../../dist/lib/assistant/models/ask.js';
import { API_NAMES, serveModel, streamOf } from '../support/model-server.js';

const tools = [{ name: 'add', description: '', inputSchema: { type: 'object', properties: {} } }];
const question = { role: 'user', text: 'Hello' };
const done = { text: 'Done' };
const addCall = { index: 0, id: 'a', function: { name: 'add', arguments: '{}' } };
const chunk = (delta, finish_reason) => ({ choices: [{ delta, finish_reason }] });
const deltas = (...all) => streamOf(...all.map((delta) => chunk(delta)), '[DONE]');

async function start(t, script, api = 'openai') {
  const server = await serveModel(api, script);
  t.after(server.close);
  const create = (model) =>
    ({ openai: openAiModel, anthropic: anthropicModel })[api]({ url: server.url, model });
  const adapter = create('small');
  const retries = [];
  const ask = (messages = [question], model = adapter) =>
    askModel(model, {
      system: 'Be brief.',
      messages,
      tools,
      timeout: 0,
      signal: new AbortController().signal,
      onDraft() {},
      onRetry: (error) => retries.push(error.message),
    });
  /** Answers a reply's calls, and returns that reply as it went back over the wire. */
  const answer = async (reply, model) => {
    const calls = reply.calls.map((call) => ({ ...call, arguments: {} }));
    const results = calls.map(({ id }) => ({ role: 'tool', callId: id, text: '8' }));
    await ask([question, { role: 'assistant', ...reply, calls }, ...results], model);
    return bodies()
      .at(-1)
      .messages.find(({ role }) => role === 'assistant');
  };
  const bodies = () => server.requests.map(({ body }) => body);
  return { ask, answer, bodies, create, retries };
}

test('a model that takes tools only without reasoning keeps its tools', async (t) => {
  const message =
    "Function tools with reasoning_effort are not supported for small in /v1/chat/completions. To use function tools, use /v1/responses or set reasoning_effort to 'none'.";
  const refusal = { status: 400, message };
  const { ask, bodies } = await start(t, [refusal, done, refusal]);
  await ask();
  await assert.rejects(ask(), { code: 'modelHttpError' });
  assert.deepEqual(
    bodies().map((body) => [body.tools.length, body.reasoning_effort]),
    [
      [1, undefined],
      [1, 'none'],
      [1, 'none'],
    ],
  );
});

test('`reasoning_content` goes back whole, and only to the model that wrote it', async (t) => {
  const reasoning = ['Add ', 'them.'].map((reasoning_content) => ({ reasoning_content }));
  const script = [deltas(...reasoning, { tool_calls: [addCall] }), done, done];
  const { ask, answer, create } = await start(t, script);
  const reply = await ask();
  assert.equal(reply.text, '');
  assert.equal((await answer(reply)).reasoning_content, 'Add them.');
  assert.ok(!('reasoning_content' in (await answer(reply, create('other')))));
});

test('beside `reasoning_content`, a message without any has an empty one', async (t) => {
  const { ask, bodies } = await start(t, [deltas({ reasoning_content: 'Hm', content: 'A' }), done]);
  const reasoned = { role: 'assistant', ...(await ask()) };
  await ask([question, { role: 'assistant', text: 'B', calls: [] }, question, reasoned, question]);
  assert.deepEqual(
    bodies()[1].messages.map((message) => message.reasoning_content),
    [undefined, undefined, '', undefined, 'Hm', undefined],
  );
});

test('fragments of `reasoning_details` go back as whole blocks, in order', async (t) => {
  const text = { type: 'reasoning.text', format: 'anthropic-claude-v1', index: 0 };
  const summary = { type: 'reasoning.summary', index: 0 };
  const encrypted = ['x', 'y'].map((data) => ({ type: 'reasoning.encrypted', data, index: 0 }));
  const pieces = [
    { ...text, text: 'Add ', signature: '' },
    { ...text, text: 'them.' },
    { ...text, signature: 'one' },
    { ...text, text: 'Again.', signature: 'two' },
    { ...summary, summary: 'A ' },
    { ...summary, summary: 'sum' },
    ...encrypted,
  ].map((piece) => ({ reasoning_details: [piece] }));
  const { ask, answer } = await start(t, [deltas(...pieces, { tool_calls: [addCall] }), done]);
  assert.deepEqual((await answer(await ask())).reasoning_details, [
    { ...text, text: 'Add them.', signature: 'one' },
    { ...text, text: 'Again.', signature: 'two' },
    { ...summary, summary: 'A sum' },
    ...encrypted,
  ]);
});

test('a `content` of parts is read, and its thinking and a call’s signature go back', async (t) => {
  const text = (text) => ({ type: 'text', text });
  const thinking = (words) => ({ type: 'thinking', thinking: [text(words)] });
  const extra_content = { google: { thought_signature: 'signed' } };
  const stream = deltas(
    { content: [thinking('Add ')] },
    { content: [thinking('them.'), text('One ')] },
    { content: 'moment.', tool_calls: [{ ...addCall, extra_content }] },
  );
  const { ask, answer } = await start(t, [stream, done]);
  const reply = await ask();
  assert.equal(reply.text, 'One moment.');
  const { content, tool_calls } = await answer(reply);
  assert.deepEqual(content, [thinking('Add them.'), text('One moment.')]);
  assert.deepEqual(tool_calls[0].extra_content, extra_content);
});

test('Anthropic’s blocks go back in the order in which they came', async (t) => {
  const content = [
    { type: 'thinking', thinking: 'First', signature: 'one' },
    { type: 'text', text: 'Adding.' },
    { type: 'tool_use', id: 'a', name: 'add', input: {} },
    { type: 'redacted_thinking', data: 'x' },
    { type: 'thinking', thinking: '', signature: 'two' },
    { type: 'tool_use', id: 'b', name: 'add', input: {} },
  ];
  const stream = streamOf(
    ...content.map((content_block, index) => ({
      type: 'content_block_start',
      index,
      content_block,
    })),
    { type: 'message_delta', delta: { stop_reason: 'tool_use' } },
  );
  const { ask, answer } = await start(t, [stream, done], 'anthropic');
  assert.deepEqual((await answer(await ask())).content, content);
});

test('a `refusal` is no answer, and neither is a reply with no choice', async (t) => {
  const script = [deltas({ refusal: 'I cannot.' }), streamOf({ choices: [] }, '[DONE]')];
  const { ask } = await start(t, script);
  const { text, refused } = await ask();
  assert.deepEqual([text, refused], ['I cannot.', true]);
  await assert.rejects(ask(), { code: 'modelEmpty' });
});

for (const [name, failure] of Object.entries({
  'a status': { error: { code: 502, message: 'Provider gone' }, ...chunk({}, 'error') },
  'a named code': { error: { code: 'server_error', message: 'Provider gone' } },
  'an error on the choice': { choices: [{ error: { code: 503, message: 'Provider gone' } }] },
  'only a reason': chunk({}, 'insufficient_system_resource'),
})) {
  test(`a passing failure inside a stream, with ${name}, is tried again`, async (t) => {
    const broken = streamOf(chunk({ content: 'Half' }), failure, '[DONE]');
    const { ask, retries } = await start(t, [broken, done]);
    assert.equal((await ask()).text, 'Done');
    assert.match(retries.join(), /^The model( failed: Provider gone|’s answer broke off\.)$/);
  });
}

test('a lasting failure inside a stream is not', async (t) => {
  const { ask, retries } = await start(t, [streamOf({ error: { code: 402, message: 'Pay' } })]);
  await assert.rejects(ask(), { message: 'The model failed: Pay' });
  assert.deepEqual(retries, []);
});

for (const api of API_NAMES) {
  test(`${api}: an answer is whole at its end mark, though the stream stays open`, async (t) => {
    const { ask, bodies } = await start(t, [{ ...done, then: 'hang' }], api);
    assert.deepEqual([(await ask()).text, bodies().length], ['Done', 1]);
  });

  test(`${api}: a long \`Retry-After\` is named, and a gateway’s page is not printed`, async (t) => {
    const page = '<html><head><title>502 Bad Gateway</title></head><body><hr>nginx</body></html>';
    const script = [
      (response) => response.writeHead(502, { 'Content-Type': 'text/html' }).end(page),
      { status: 429, message: 'Slow down.', headers: { 'Retry-After': '30' } },
    ];
    const { ask, retries } = await start(t, script, api);
    await assert.rejects(ask(), { message: /HTTP 429, and asks to wait 30 s\. Slow down\.$/ });
    assert.deepEqual(retries, ['The model’s server answered HTTP 502. 502 Bad Gateway']);
  });
}
