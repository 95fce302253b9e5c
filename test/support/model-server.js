import assert from 'node:assert/strict';
import { text as readText } from 'node:stream/consumers';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { serve } from './http.js';

const pieces = (text = '') => text.match(/[^]{1,7}/gu) ?? [];
const jsonOf = (args = {}) => (typeof args === 'string' ? args : JSON.stringify(args));

function checkTool(name, schema) {
  assert.match(name, /^[\w-]{1,64}$/);
  assert.equal(schema.type, 'object');
  for (const key of ['anyOf', 'oneOf', 'allOf', 'enum', 'not']) {
    assert.ok(!(key in schema), `${key} at the top level`);
  }
  JSON.stringify(schema, (_, node) => {
    assert.ok(node?.type !== 'array' || node.items, 'array schema missing items');
    return node;
  });
}

/** Each API's path, the requests that it refuses, and the events of a reply. */
const APIS = {
  openai: {
    path: '/v1/chat/completions',
    keyOf: (headers) => headers.authorization?.replace('Bearer ', ''),
    error: (message, type) => ({ error: { message, type, param: null, code: null } }),
    check({ messages, tools }) {
      assert.notEqual(tools?.length, 0);
      for (const tool of tools ?? []) checkTool(tool.function.name, tool.function.parameters);
      let open = [];
      for (const { role, tool_calls = [], tool_call_id } of [...messages, {}]) {
        if (role === 'tool') assert.equal(tool_call_id, open.shift());
        else assert.deepEqual(open.splice(0, Infinity, ...tool_calls.map(({ id }) => id)), []);
        for (const call of tool_calls) JSON.parse(call.function.arguments);
      }
    },
    *events({ text, calls, truncated, refused }) {
      const chunk = (delta, finish_reason = null) => ({
        object: 'chat.completion.chunk',
        choices: [{ index: 0, delta, finish_reason }],
      });
      yield chunk({ role: 'assistant', content: null });
      for (const content of pieces(text)) yield chunk({ content });
      for (const [index, { id, name, args }] of calls.entries()) {
        const call = { index, id, type: 'function', function: { name, arguments: '' } };
        yield chunk({ tool_calls: [call] });
        for (const piece of pieces(jsonOf(args))) {
          yield chunk({ tool_calls: [{ index, function: { arguments: piece } }] });
        }
      }
      const early = (truncated && 'length') || (refused && 'content_filter');
      yield chunk({}, early || (calls.length ? 'tool_calls' : 'stop'));
      yield { choices: [], usage: { total_tokens: 1 } };
      yield '[DONE]';
    },
  },
  anthropic: {
    path: '/v1/messages',
    keyOf: (headers) => headers['x-api-key'],
    error: (message, type) => ({ type: 'error', error: { type, message } }),
    check({ messages, tools = [], max_tokens }, headers) {
      assert.ok(headers['anthropic-version'] && max_tokens);
      assert.ok(!headers.origin || headers['anthropic-dangerous-direct-browser-access']);
      for (const { name, input_schema } of tools) {
        checkTool(name, input_schema);
        for (const key in input_schema.properties) assert.match(key, /^[\w.-]{1,64}$/);
      }
      const ids = (blocks, type, key) => blocks.filter((b) => b.type === type).map((b) => b[key]);
      let open = [];
      for (const [index, { role, content }] of messages.entries()) {
        assert.equal(role, index % 2 ? 'assistant' : 'user');
        assert.ok(content.length && ids(content, 'text', 'text').every((text) => text.trim()));
        assert.deepEqual(ids(content, 'tool_result', 'tool_use_id'), open);
        open = ids(content, 'tool_use', 'id');
      }
      assert.equal(messages.at(-1).role, 'user');
    },
    *events({ thinking, text, calls, truncated, refused }) {
      const deltas = (type, key, whole) => pieces(whole).map((piece) => ({ type, [key]: piece }));
      const blocks = [
        thinking && [
          { type: 'thinking', thinking: '', signature: '' },
          ...deltas('thinking_delta', 'thinking', thinking),
          { type: 'signature_delta', signature: 'signed' },
        ],
        text && [{ type: 'text', text: '' }, ...deltas('text_delta', 'text', text)],
        ...calls.map(({ id, name, args }) => [
          { type: 'tool_use', id, name, input: {} },
          ...deltas('input_json_delta', 'partial_json', args && jsonOf(args)),
        ]),
      ].filter(Boolean);
      yield { type: 'message_start', message: { role: 'assistant', content: [] } };
      yield { type: 'ping' };
      for (const [index, [content_block, ...rest]] of blocks.entries()) {
        yield { type: 'content_block_start', index, content_block };
        for (const delta of rest) yield { type: 'content_block_delta', index, delta };
        yield { type: 'content_block_stop', index };
      }
      const early = (truncated && 'max_tokens') || (refused && 'refusal');
      const stop_reason = early || (calls.length ? 'tool_use' : 'end_turn');
      yield { type: 'message_delta', delta: { stop_reason, stop_sequence: null } };
      yield { type: 'message_stop' };
    },
  },
};

export const API_NAMES = Object.keys(APIS);

const frame = (data) =>
  `${data.type ? `event: ${data.type}\n` : ''}data: ${data === '[DONE]' ? data : JSON.stringify(data)}\n\n`;

/** A step of a script that sends just these events. */
export const streamOf =
  (...events) =>
  (response) =>
    response
      .writeHead(200, { 'Content-Type': 'text/event-stream' })
      .end(events.map(frame).join(''));

/**
 * Serves one model API from a script, a step for each request. A step is a reply
 * (`{ text, thinking, calls: [{ name, args }], truncated, refused }`), which may stop after `events` events
 * and `then` 'end', 'hang' or send an error type; a refusal (`{ status, message, headers }`); or a
 * function that takes the Node response. `split` is the number of bytes in each write.
 */
export async function serveModel(api, script = [], { key, split = Infinity } = {}) {
  const { path, keyOf, error, check, events } = APIS[api];
  const requests = [];
  const server = await serve(async (request, response) => {
    const { method, url, headers } = request;
    response.setHeader('Access-Control-Allow-Origin', '*');
    response.setHeader('Access-Control-Allow-Headers', '*, authorization');
    response.setHeader('Access-Control-Expose-Headers', 'Retry-After');
    if (method === 'OPTIONS') return response.end();
    const raw = await readText(request);
    const body = raw && JSON.parse(raw);
    requests.push({ url, headers, body, raw });
    const refuse = (status, message, extra) =>
      response
        .writeHead(status, { 'Content-Type': 'application/json', ...extra })
        .end(JSON.stringify(error(message, 'invalid_request_error')));
    if (url.split('?')[0] !== path || !body) return refuse(404, 'Not found');
    if (key && keyOf(headers) !== key) return refuse(401, `Incorrect key: ${keyOf(headers)}`);
    try {
      check(body, headers);
    } catch ({ message }) {
      return refuse(400, message);
    }
    const step = script.shift() ?? { status: 400, message: 'The script has ended.' };
    if (typeof step === 'function') return step(response);
    if (step.status) return refuse(step.status, step.message, step.headers);

    const calls = (step.calls ?? []).map((call, at) => ({
      id: `c${requests.length}_${at}`,
      ...call,
    }));
    const sent = [...events({ ...step, calls })].slice(0, step.events);
    if (step.then?.endsWith('_error')) sent.push(error('Try later', step.then));
    const bytes = Buffer.from(sent.map(frame).join(''));
    response.writeHead(200, { 'Content-Type': 'text/event-stream' });
    for (let at = 0; at < bytes.length; at += split) {
      response.write(bytes.subarray(at, at + split));
      await nextTurn();
    }
    if (step.then !== 'hang') response.end();
  });
  return { ...server, url: `${server.origin}/v1`, requests, script };
}
