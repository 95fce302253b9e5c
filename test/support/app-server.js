import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer, ResourceTemplate } from '@modelcontextprotocol/server';
import { z } from 'zod';

const APP_TYPE = 'text/html;profile=mcp-app';

/** Runs in the app: the protocol by hand, so that a test can send anything and see all that comes. */
function script() {
  const waiting = new Map();
  const post = (message) => parent.postMessage({ jsonrpc: '2.0', ...message }, '*');
  let nextId = 1;
  window.heard = {};
  window.violations = [];
  window.notify = (method, params = {}) => post({ method, params });
  window.request = (method, params) =>
    new Promise((resolve) => {
      waiting.set(nextId, resolve);
      post({ id: nextId++, method, params });
    });
  addEventListener('securitypolicyviolation', (event) =>
    window.violations.push(event.effectiveDirective),
  );
  addEventListener('message', ({ data }) => {
    if (!data.method) return waiting.get(data.id)(data.result ?? { error: data.error.message });
    window.heard[data.method] = data.params;
    if (data.method.endsWith('context-changed')) Object.assign(window.context, data.params);
    if (data.method.endsWith('tool-result')) document.querySelector('h1').textContent = 'Ready';
    if (data.method.endsWith('teardown')) {
      console.log(`Tidied up after ${Object.keys(window.heard).at(-2)}`);
      post({ id: data.id, result: {} });
    }
  });
  const hello = { appInfo: { name: 'probe', version: '1' }, appCapabilities: {} };
  window.request('ui/initialize', { ...hello, protocolVersion: '2026-01-26' }).then((result) => {
    window.context = result.hostContext;
    window.notify('ui/notifications/initialized');
  });
}

export const APP_HTML = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Probe</title>
<h1>Waiting</h1><p id="end">Grüße</p><a href="#end">To the end</a><script>(${script})()</script>`;

/** A server with an app. `content` overrides members of its resource, and `calls` names the tools that ran. */
export function createAppServer(name = 'apps') {
  const state = { content: {}, calls: [] };
  const create = () => {
    const server = new McpServer({ name, version: '1.0.0' });
    const tool = (tool, config, work) =>
      server.registerTool(
        tool,
        { inputSchema: z.object({ word: z.string().optional() }), ...config },
        async (args) => {
          state.calls.push(tool);
          await work?.();
          return { content: [{ type: 'text', text: `${tool} ran with ${JSON.stringify(args)}` }] };
        },
      );
    const ui = { resourceUri: 'ui://probe' };
    tool('show', { _meta: { ui } });
    tool('flat', { _meta: { 'ui/resourceUri': ui.resourceUri } });
    tool('hang', { _meta: { ui } }, () => new Promise(() => {}));
    tool('lost', { _meta: { ui: { resourceUri: 'ui://lost' } } });
    tool('for_app', {
      annotations: { readOnlyHint: true },
      _meta: { ui: { visibility: ['app'] } },
    });
    tool('for_model', { _meta: { ui: { visibility: ['model'] } } });
    tool('write', { annotations: { readOnlyHint: false } });
    tool('add', { annotations: { destructiveHint: false } });
    tool('erase', { annotations: { destructiveHint: true } });
    tool(`only_${name}`, {});
    server.registerResource('probe', ui.resourceUri, { mimeType: APP_TYPE }, ({ href }) => ({
      contents: [{ uri: href, mimeType: APP_TYPE, text: APP_HTML, ...state.content }],
    }));
    const owner = ({ href }) => ({ contents: [{ uri: href, text: name }] });
    server.registerResource('owner', 'data://owner', {}, owner);
    const notes = new ResourceTemplate('data://notes/{id}', { list: undefined });
    server.registerResource('notes', notes, {}, owner);
    return server;
  };
  return Object.assign(state, { handler: toNodeHandler(createMcpHandler(create)) });
}
