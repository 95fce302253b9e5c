// A minimal MCP server of both eras. Its bodies are built once, so it adds almost no time.
import { generate, serialize } from './inputs.js';

const MODERN = '2026-07-28';
const serverInfo = { name: 'bench', version: '1.0.0' };
const capabilities = { tools: {}, prompts: {}, resources: {}, logging: {} };
const cacheHints = { ttlMs: 0, cacheScope: 'private' };
const encode = (result) => Buffer.from(serialize({ resultType: 'complete', ...result }));
const built = new Map();
let calls = 0;

/** A dataset of `given` tools is not generated. */
export function prepare(name, given) {
  if (built.has(name)) return built.get(name);
  const { tools, result, otherResult, notifications = [], chunkBytes } = generate(name, given);
  const results = {
    'server/discover': encode({
      supportedVersions: [MODERN],
      capabilities,
      _meta: { 'io.modelcontextprotocol/serverInfo': serverInfo },
      ...cacheHints,
    }),
    initialize: encode({ protocolVersion: '2025-11-25', capabilities, serverInfo }),
    'tools/list': encode({ tools, ...cacheHints }),
    'prompts/list': encode({ prompts: [], ...cacheHints }),
    'resources/list': encode({ resources: [], ...cacheHints }),
    'resources/templates/list': encode({ resourceTemplates: [], ...cacheHints }),
    'tools/call': encode(result),
    'logging/setLevel': encode({}),
    ping: encode({}),
  };
  const callResults = [results['tools/call'], ...(otherResult ? [encode(otherResult)] : [])];
  const notices = notifications.map(([method, params]) => {
    const token = 'progress' in params ? { progressToken: '@token' } : {};
    return serialize({ jsonrpc: '2.0', method, params: { ...token, ...params } });
  });
  const snapshot = () => serialize({ snapshotVersion: 1, server: { info: serverInfo }, tools });
  return built
    .set(name, { results, callResults, notices, chunkBytes, snapshot, tool: tools.at(-1).name })
    .get(name);
}

/** The notifications that come before the answer to a request, and the pieces of that answer. */
export function answer(name, { id, method, params }) {
  const { results, callResults, notices, chunkBytes } = prepare(name);
  if (method === 'tools/call') results[method] = callResults[calls++ % callResults.length];
  const head = `{"jsonrpc":"2.0","id":${JSON.stringify(id)},`;
  const body = results[method]
    ? [`${head}"result":`, results[method], '}']
    : [head, '"error":{"code":-32601,"message":"Method not found"}}'];
  if (method !== 'tools/call') return { notices: [], body };
  const token = JSON.stringify(params._meta?.progressToken ?? 0);
  return { notices: notices.map((each) => each.replace('"@token"', token)), body, chunkBytes };
}
