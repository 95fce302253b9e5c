import * as fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Client, McpError } from '../../dist/lib/client.js';

const SETTINGS = { seed: 20270102, numRuns: 400 };
const CALL_ID = '<id of the call>';

// Objects like the last two throw when they are turned into text or a number.
const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(null, '', [], { toString: 1, valueOf: 1 }, [{ toString: 1, valueOf: 1 }]),
);
const mostly = (...values) => fc.oneof({ weight: 3, arbitrary: fc.constantFrom(...values) }, junk);
const some = (members) =>
  fc.oneof({ weight: 5, arbitrary: fc.record(members, { requiredKeys: [] }) }, junk);

const message = some({
  jsonrpc: mostly('2.0'),
  id: mostly(CALL_ID, 999),
  method: mostly(
    undefined,
    'ping',
    'elicitation/create',
    'notifications/progress',
    'notifications/message',
    'notifications/cancelled',
  ),
  params: some({ progressToken: mostly(CALL_ID), progress: junk, total: junk, requestId: junk }),
  result: some({ content: junk, resultType: mostly('complete'), inputRequests: junk }),
  error: some({ code: mostly(-32603, -32042), message: junk, data: some({ elicitations: junk }) }),
});

/** A client whose server is a function from each request's message to its response. */
function clientOf(protocol, respond, options) {
  const fetch = async (_, { body }) => {
    const sent = JSON.parse(body);
    const opening = { protocolVersion: protocol, supportedVersions: [protocol], tools: [] };
    return (await respond(sent)) ?? Response.json({ id: sent.id, result: opening });
  };
  return new Client({
    endpoint: 'http://127.0.0.1/never-contacted',
    fetch,
    timeout: 0,
    ...options,
  });
}

function eventStream(text, chunkSize) {
  const bytes = new TextEncoder().encode(text);
  const body = new ReadableStream({
    start(controller) {
      for (let at = 0; at < bytes.length; at += chunkSize) {
        controller.enqueue(bytes.subarray(at, at + chunkSize));
      }
      controller.close();
    },
  });
  return new Response(body, { headers: { 'Content-Type': 'text/event-stream' } });
}

const protocols = fc.constantFrom('2026-07-28', '2025-11-25');
const chunkSizes = fc.integer({ min: 1, max: 200 });
const events = (messages) => messages.map((each) => `data: ${JSON.stringify(each)}\n\n`).join('');

test('whatever answers a call, it is sent once and ends in a result or an McpError', () =>
  fc.assert(
    fc.property(
      protocols,
      fc.array(message, { maxLength: 5 }),
      fc.constantFrom('stream', 200, 400, 500),
      chunkSizes,
      async (protocol, messages, framing, chunkSize) => {
        let calls = 0;
        const respond = ({ id, method }) => {
          if (method !== 'tools/call') return undefined;
          calls++;
          const text = framing === 'stream' ? events(messages) : JSON.stringify(messages);
          const filled = text.replaceAll(`"${CALL_ID}"`, id);
          return framing === 'stream'
            ? eventStream(filled, chunkSize)
            : new Response(filled, { status: framing });
        };
        const client = clientOf(protocol, respond, {
          onElicit: async () => ({ action: 'decline' }),
          onNotification: (method) => assert.equal(typeof method, 'string'),
        });
        const onProgress = ({ progress = 0 }) => assert.equal(typeof progress, 'number');
        await client.callTool('a', {}, { onProgress }).then(
          (result) => assert.equal(Object.getPrototypeOf(result), Object.prototype),
          (error) => assert.ok(error instanceof McpError, error),
        );
        client.close();
        assert.equal(calls, 1);
      },
    ),
    SETTINGS,
  ));

test('whatever answers the handshake, it ends in a description or an McpError', async () => {
  const versions = mostly(['2026-07-28'], ['2025-06-18']);
  const answer = fc.oneof(
    fc.record({
      result: some({
        protocolVersion: mostly('2025-11-25'),
        supportedVersions: versions,
        capabilities: junk,
        serverInfo: junk,
        instructions: junk,
        _meta: junk,
      }),
    }),
    fc.record({ error: some({ code: mostly(-32022), data: some({ supported: versions }) }) }),
  );
  const property = fc.property(fc.array(answer, { minLength: 1 }), async (answers) => {
    let turn = 0;
    const respond = ({ id }) => Response.json({ id, ...answers[turn++ % answers.length] });
    const client = clientOf(undefined, respond);
    await client.connect().then(
      (server) => assert.equal(typeof server.instructions, 'string'),
      (error) => assert.ok(error instanceof McpError, error),
    );
    client.close();
    assert.ok(turn < 10);
  });
  await fc.assert(property, SETTINGS);
});

test('in any order of answers and cancellations, each call gets its own text or none', () =>
  fc.assert(
    fc.property(
      fc.scheduler(),
      protocols,
      fc.array(fc.tuple(fc.string({ unit: 'grapheme' }), fc.boolean()), { maxLength: 6 }),
      chunkSizes,
      async (scheduler, protocol, calls, chunkSize) => {
        const sent = [];
        const client = clientOf(protocol, async ({ id, method, params }) => {
          if (method !== 'tools/call') return undefined;
          sent.push(params.name);
          await scheduler.schedule(Promise.resolve());
          const stray = { id: id + 1, result: { text: 'stray' } };
          return eventStream(events([stray, { id, result: params.arguments }]), chunkSize);
        });
        const outcomes = calls.map(([text, cancelled], index) => {
          const control = new AbortController();
          if (cancelled) void scheduler.schedule(Promise.resolve()).then(() => control.abort());
          return client.callTool(`tool${index}`, { text }, { signal: control.signal }).then(
            (result) => assert.equal(result.text, text),
            (error) => assert.ok(cancelled && error.name === 'AbortError', error),
          );
        });
        await scheduler.waitFor(Promise.all(outcomes));
        client.close();
        assert.equal(new Set(sent).size, sent.length);
      },
    ),
    { ...SETTINGS, numRuns: 100 },
  ));
